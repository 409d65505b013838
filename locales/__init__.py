"""Every sentence that a player reads, in Fluent: a folder a language, a file a topic or book."""
