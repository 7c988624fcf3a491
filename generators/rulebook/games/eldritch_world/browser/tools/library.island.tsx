import { Library } from "@common/tools/library/Library";
import { FORMS } from "../rules/forms";
import { FACES } from "./library/cards";

const KIT = { ...FORMS, faces: FACES };

export default ({ game }: { game: { id: string } }) => <Library game={game} kit={KIT} />;
