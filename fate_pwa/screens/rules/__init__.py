"""The rules reference. Its text is data in `topics/`, read when it is first opened."""
