import { Fold as AnyFold } from "@common/ui/Fold";
import type { ComponentProps } from "preact";

export const Fold = (props: ComponentProps<typeof AnyFold>) => (
  <AnyFold class="roller__fold" {...props} />
);
