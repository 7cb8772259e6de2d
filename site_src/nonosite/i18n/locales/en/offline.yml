ready: ✓ Ready to play offline
updated: This site has been updated.
reload: Reload
