import type { ControlProps, FormKit } from "@common/ui/form/props";
import { FORMS } from "../../rules/forms";
import type { AchtungCthulhu, WeaponEffect } from "../../types";
import { EffectPicker } from "../rollers/EffectPicker";

const Effects = ({ form, ask, value, onChange }: ControlProps<WeaponEffect[]>) => (
  <EffectPicker
    game={form.game as AchtungCthulhu}
    label={ask.label}
    value={value}
    onChange={onChange}
  />
);

export const FORM_KIT: FormKit = { ...FORMS, lists: { WeaponEffect: Effects } };
