"""A sheet as plain text: as people type or copy it, and as the app writes it."""
