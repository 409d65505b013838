"""The messages that a table owes: what they hold, who gets each, and how soon."""
