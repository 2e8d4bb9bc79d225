"""Classes of ship and regions, as TOML: the built-in ones and the user's own."""
