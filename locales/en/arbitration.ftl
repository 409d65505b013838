# What the players hear when the MJ settles something, or takes it back.

told-mj-ordered = 🎩 <b>The MJ has given an order for you.</b> { $title }: <b>{ $what }</b>.
announced-mj-voted = 🎩 It was the MJ who just changed the ballot of <b>{ $who }</b>.
announced-mj-votes = 🎩 { $why ->
        [more] The MJ adds { $count } to the votes against <b>{ $who }</b>.
       *[fewer] The MJ takes { $count } off the votes against <b>{ $who }</b>.
    }
told-couple-forestalled = 💘 Your choice has no effect: the MJ had already formed this game’s couple.
told-refunded = 🎩 The MJ gives back one use of this power: <b>{ $title }</b>.
won-by-mj = 🎩 The MJ has so decided.
announced-mj-die = 🎲 The MJ rolls a die with { $faces } faces: <b>{ $number }</b>.
chronicle-mj-die = 🎲 A die with { $faces } faces, rolled in secret: <b>{ $number }</b>.

## Undoing

announced-undone = 🎩 <b>The MJ takes a decision back</b>, with all that followed from it.
told-undone = 🎩 <b>The MJ takes a decision back.</b> What you learned from it no longer holds.
mj-retracted = ↩️ Undone: <s>{ $text }</s>
announced-dead-again = ☠️ <b>{ $who }</b> goes back among the dead.
told-you-are-dead-again = ☠️ <b>You go back among the dead</b>, and may no longer speak in the group.
told-order-void = ⚠️ <b>This order no longer counts.</b> { $title }: <s>{ $what }</s>.
told-order-restored = ✅ <b>This order counts again.</b> { $title }: <b>{ $what }</b>.
refused-nothing-to-undo = There is nothing to undo: an act of the MJ can be taken back only within its own step.
refused-nothing-spent = No use of that power has been spent.
refused-one-couple = This game has already had its couple.
