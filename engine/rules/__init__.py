"""Every rule lives in this package, in layers. `rulebook` lists what is loaded, and `deciding` is the way in."""
