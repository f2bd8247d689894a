"""Times each of lifelint's interfaces beside its peer."""
