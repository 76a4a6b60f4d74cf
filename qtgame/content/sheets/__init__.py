"""Cards from and to spreadsheets: file → `book` → `layout` → `planning` → a plan, which is shown and then taken."""
