import { Tick } from "@common/ui/Choice";
import { fieldsOf } from "@common/ui/fields";
import { Stepper } from "@common/ui/Stepper";
import { TYPICAL } from "../../rules/roll/plan";
import type { Helper } from "../../rules/roll/record";
import type { Rules } from "../../types";

const MOST = 8;

interface Props {
  rules: Rules;
  value: Helper[];
  onChange: (helpers: Helper[]) => void;
  /** Who helps is fixed once the dice fall. Their numbers can still be corrected. */
  locked: boolean;
}

export function Helpers({ rules, value: helpers, onChange, locked }: Props) {
  const { range, max_range } = rules.complications;
  const resize = (length: number) =>
    onChange(
      Array.from({ length }, (_, index) => helpers[index] ?? { ...TYPICAL, focus: false, range }),
    );
  return (
    <>
      <Stepper
        label="Helpers"
        value={helpers.length}
        max={MOST}
        disabled={locked}
        onChange={resize}
      />
      {helpers.map((helper, index) => {
        const field = fieldsOf(helper, (changes) =>
          onChange(helpers.map((each) => (each === helper ? { ...each, ...changes } : each))),
        );
        return (
          <fieldset key={index} class="play-pair roller__helper">
            <legend>{`Helper ${index + 1}, target ${helper.attribute + helper.skill}`}</legend>
            <Stepper label="Their attribute" {...field("attribute")} />
            <Stepper label="Their skill" {...field("skill")} />
            <Stepper
              label="Their complication range"
              {...field("range")}
              min={range}
              max={max_range}
            />
            <Tick {...field("focus")}>Their focus applies</Tick>
          </fieldset>
        );
      })}
    </>
  );
}
