# When Telegram, or a group, gets in the way.

refused-overtaken = Cet ordre m’est parvenu après un autre, plus récent : c’est le plus récent qui compte.
restored = 💾 Après une panne, je reprends la partie telle qu’elle était { $at }. Ce qui a suivi est oublié : vérifiez votre vote ci-dessous, et vos choix en privé.
missed-letters = 📬 Je ne pouvais plus écrire ici. Voici ce que vous avez manqué.
told-bot-removed = ⏸ On m’a retiré du groupe « { $title } », la partie est donc en pause. Demande qu’on m’y remette, puis tape /reprendre là-bas : rien n’est perdu.
