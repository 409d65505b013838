# Before the first game: the bot's profile, and the links that add it to a group.

bot-description = Je suis Conseil, maître du jeu pour parties de loup-garou au long cours. Vous débattez et votez dans votre groupe ; je distribue les cartes, garde les secrets et tiens les horloges.
bot-about = Maître du jeu pour loup-garou au long cours.
button-add-without-rights = Je n’administre pas ce groupe
button-give-rights = 🔑 Me donner ces droits
welcome-own-language = 👋 Bienvenue ! Je suis <b>Conseil</b>, le maître du jeu. Cette partie se joue dans une autre langue, mais je peux t’écrire en français.
