import * as v from 'valibot';

/** Far more than any answer needs, and than any field in the window takes. */
export const Text = v.pipe(v.string(), v.maxLength(20_000));
export const Index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Rules = v.record(Text, v.union([Text, v.number()]));
export const Nothing = v.undefined();
