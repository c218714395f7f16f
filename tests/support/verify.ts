import { verifyRecord as verifyWith } from "../../src/fights/verify.ts";
import { translatorFor } from "../../src/views/wording.ts";

export const verifyRecord = (text: string) => verifyWith(text, translatorFor);
