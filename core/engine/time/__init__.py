"""When each step ends, and what moves a deadline."""
