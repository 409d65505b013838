"""Events, prompts and views, put into words and keyboards. No card or book is named here."""
