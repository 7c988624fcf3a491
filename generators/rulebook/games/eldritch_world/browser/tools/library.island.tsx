import { Library } from "@common/tools/library/Library";
import { FORMS } from "../rules/forms";
import { FACES } from "./library/cards";

const KIT = { ...FORMS, faces: FACES, records: { professions: () => import("../pdf/profession") } };

export default (props: { game: { id: string }; card?: string }) => <Library {...props} kit={KIT} />;
