# What the players hear when the MJ settles something, or takes it back.

told-mj-ordered = 🎩 <b>Le MJ a donné un ordre à ta place.</b> { $title } : <b>{ $what }</b>.
announced-mj-voted = 🎩 C’est le MJ qui vient de toucher au bulletin de <b>{ $who }</b>.
announced-mj-votes = 🎩 { $why ->
        [more] Le MJ ajoute { $count } voix contre <b>{ $who }</b>.
       *[fewer] Le MJ retire { $count } voix du total contre <b>{ $who }</b>.
    }
told-couple-forestalled = 💘 Ton choix reste sans effet : le MJ avait déjà formé le couple de cette partie.
told-refunded = 🎩 Le MJ rend un usage de ce pouvoir : <b>{ $title }</b>.
won-by-mj = 🎩 Le MJ en a décidé ainsi.
announced-mj-die = 🎲 Le MJ lance un dé à { $faces } faces : <b>{ $number }</b>.
chronicle-mj-die = 🎲 Dé à { $faces } faces, lancé en secret : <b>{ $number }</b>.

## Undoing

announced-undone = 🎩 <b>Le MJ revient sur une décision</b>, et sur tout ce qui en a découlé.
told-undone = 🎩 <b>Le MJ revient sur une décision.</b> Ce que tu en avais appris ne tient plus.
mj-retracted = ↩️ Annulé : <s>{ $text }</s>
announced-dead-again = ☠️ <b>{ $who }</b> retourne parmi les morts.
told-you-are-dead-again = ☠️ <b>Tu retournes parmi les morts</b>, et ne peux plus parler dans le groupe.
told-order-void = ⚠️ <b>Cet ordre ne compte plus.</b> { $title } : <s>{ $what }</s>.
told-order-restored = ✅ <b>Cet ordre compte de nouveau.</b> { $title } : <b>{ $what }</b>.
refused-nothing-to-undo = Il n’y a rien à annuler : un acte du MJ ne se reprend que dans l’étape où il a été fait.
refused-nothing-spent = Aucun usage de ce pouvoir n’a été dépensé.
refused-one-couple = Cette partie a déjà eu son couple.
