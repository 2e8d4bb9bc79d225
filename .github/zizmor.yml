rules:
  unpinned-uses:
    config:
      policies:
        "actions/*": ref-pin # GitHub's own
