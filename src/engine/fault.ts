/** Something that whoever runs Khumaar can put right. Its message is one line that says how, and needs no stack. */
export class Fault extends Error {}
