# Before the first game: the bot's profile, and the links that add it to a group.

bot-description = I am Conseil, a game master for slow games of werewolf. You debate and vote in your group; I deal the cards, keep the secrets and watch the clock.
bot-about = A game master for slow games of werewolf.
button-add-without-rights = I am not that group’s admin
button-give-rights = 🔑 Give me these rights
welcome-own-language = 👋 Welcome! I am <b>Conseil</b>, the game master. This game is played in another language, but I can write to you in English.
