ready: ✓ Ready to play offline
updated: This site has been updated.
reload: Reload
not_stored:
  title: You are offline
  text: This page is not stored on this device. The puzzles and pages that are stored still work.
