"""Where a table link lands."""
