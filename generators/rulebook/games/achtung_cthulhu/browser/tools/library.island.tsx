import { Library } from "@common/tools/library/Library";
import { FACES } from "./library/cards";
import { FORM_KIT } from "./library/kit";

const KIT = { ...FORM_KIT, faces: FACES };

export default (props: { game: { id: string }; card?: string }) => <Library {...props} kit={KIT} />;
