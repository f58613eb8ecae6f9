/** The highlighter that mdbook puts on every page. */
declare const hljs: { highlight(language: string, code: string, tolerant: boolean): { value: string } };
