"""A computer player: it hears what its seat hears, and answers the seat's prompts."""
