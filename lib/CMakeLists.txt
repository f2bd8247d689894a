# Each library depends only on those above it.
