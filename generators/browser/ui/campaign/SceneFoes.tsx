import { nameOf } from "../../rules/campaign/state";
import { foesFor, type Placing, type Scene } from "../../rules/campaign/story";
import { withId } from "../../rules/commands";
import { titled } from "../../rules/words";
import { MOST_OF_A_KIND } from "../../store/campaign/kind";
import { Menu } from "../Menu";
import { Stepper } from "../Stepper";
import type { DeskProps } from "./kit";
import { Remove } from "./Remove";

type Props = DeskProps & { scene: Scene; onChange: (foes: Placing[]) => void };

export function foeName({ game, campaign, frame: { kit } }: DeskProps, foe: string): string {
  const known =
    withId(campaign.foes, foe)?.foe ?? kit.bestiary(game).find(({ slug }) => slug === foe);
  return known ? nameOf(known, kit.words.foe) : titled(foe);
}

export function SceneFoes({ scene, onChange, ...props }: Props) {
  const { campaign, frame } = props;
  const { kit, offered } = frame;
  const noun = kit.words.foe;
  const own = campaign.foes.map(({ id, foe }) => [id, nameOf(foe, noun)] as const);
  const listed = kit.bestiary(offered).map(({ slug, name }) => [slug, name] as const);
  const zones = scene.zones.flatMap(({ name }) => (name.trim() ? [[name, name] as const] : []));
  const row = (placing: Placing, at: number) => {
    const name = foeName(props, placing.foe);
    const put = (...rest: Placing[]) =>
      onChange(scene.foes.flatMap((each, place) => (place === at ? rest : each)));
    const { count: _, ...others } = placing.sizes ?? {};
    const [sized] = foesFor({ ...scene, foes: [placing] }, kit.players(campaign));
    return (
      <div class="row story__placing" key={at}>
        <Stepper
          label={name}
          value={sized?.count ?? 0}
          max={MOST_OF_A_KIND}
          onChange={(count) => put({ ...placing, count, sizes: placing.sizes && others })}
        />
        {zones.length > 0 && (
          <Menu
            label={`Zone of ${name}`}
            value={placing.zone}
            options={[["", "None"], ...zones]}
            groups={[]}
            onChange={(zone) => put({ ...placing, zone })}
          />
        )}
        <Remove what={name} onClick={() => put()} />
      </div>
    );
  };
  return (
    <>
      {scene.foes.map(row)}
      <Menu
        label={`Another ${noun} for this scene`}
        options={own}
        groups={[["From the book", listed]]}
        onChange={(foe) => foe && onChange([...scene.foes, { foe, count: 1, zone: "" }])}
      />
    </>
  );
}
