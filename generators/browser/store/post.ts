// What a record at a live table keeps beside its state, and what its peers may send.
import * as v from "valibot";
import type { Post } from "../rules/post/post";

const [text, short] = [v.string(), v.pipe(v.string(), v.maxLength(1000))];

export const letterSchema = v.object({
  id: short,
  stamp: short,
  command: v.looseObject({ type: short, of: v.optional(short) }),
});

export const receiptSchema = v.object({
  id: short,
  stamp: short,
  refusal: v.optional(text),
  reply: v.optional(text),
});

export const invitationSchema = v.strictObject({ room: text, key: text, relay: text });

export const postSchema: v.GenericSchema<unknown, Post> = v.strictObject({
  invitation: invitationSchema,
  me: text,
  claim: text,
  peers: v.record(
    text,
    v.strictObject({
      place: text,
      out: v.array(letterSchema),
      heard: v.array(receiptSchema),
      floor: text,
    }),
  ),
  barred: v.array(text),
  news: v.array(v.strictObject({ id: text, text, refused: v.boolean() })),
});
