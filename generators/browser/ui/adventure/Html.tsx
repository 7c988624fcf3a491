/** Only for what the site's build wrote, in which every author's text is escaped. */
export function Html({ html, as: Tag = "div" }: { html: string; as?: "div" | "summary" }) {
  return <Tag dangerouslySetInnerHTML={{ __html: html }} />;
}
