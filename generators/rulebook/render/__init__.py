"""A book in, `{path: content}` out. Nothing here knows of MkDocs."""
