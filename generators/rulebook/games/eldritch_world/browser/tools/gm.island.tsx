import { Campaigns } from "@common/ui/campaign/Campaigns";
import type { EldritchWorld } from "../types";
import { KIT } from "./campaign/kit";

export default function Keeper({ game }: { game: EldritchWorld }) {
  return <Campaigns game={game} kit={KIT} />;
}
