# Our words for the cards of mafia.toml, used only for those that a host leaves untouched.
# A card has its name, its `.rule`, and the question of each chosen power, under the power's name.

book = Mafia
    .pitch = The Mafia has moved into town, and its manners are excellent. Each night it settles a score; each day the town looks for someone to hand the bill to. The game of the forums: investigations, tails, blocks, and nights to untangle in the morning.

shipped-side-town = the Town
    .name = Town
shipped-side-mafia = the Mafia
    .name = Mafia
shipped-side-serial-killer = the Serial Killer
    .name = Serial Killer
shipped-side-survivor = the Survivors
    .name = Survivors
shipped-side-outsider = the Outsiders
    .name = Outsiders
shipped-tag-quarry = quarry

## Cards

shipped-card-townie = Townie
    .rule = No badge and no gun. Reread the votes, spot the contradictions and win the others over: the Town is counting on you.
shipped-card-cop = Cop
    .rule =
        Each night you investigate a player, and at dawn you know their side. Beware: some know how to keep up appearances, or to spoil them.
        <i>Some tables have insane or naive cops. Here you are sane, and you are told when you were blocked.</i>
    .investigate = Whom do you investigate tonight?
shipped-card-deputy = Deputy
    .rule =
        You are learning the trade. When a Cop dies, you take over the badge and the investigations.
        <i>Some tables introduce you to each other. Here you do not know the Cop, and inherit no results.</i>
shipped-card-miller = Miller
    .rule =
        You have done nothing wrong, but you have a guilty face: the Cop will take you for Mafia.
        <i>Some tables hide this from you. Here you know, and your death misleads nobody.</i>
shipped-card-doctor = Doctor
    .rule =
        Each night you sit up with another player, and patch them up if they are attacked.
        <i>Tables differ. Here you may keep the same patient, you stop several attacks at once, and nobody learns whether you were needed.</i>
    .protect = At whose bedside do you spend the night?
shipped-card-bodyguard = Bodyguard
    .rule =
        Each night you escort a player. If they are attacked, you take the bullet.
        <i>Some tables have you shoot the attacker. Here you do not, and you stop only one attack.</i>
    .guard = Whom do you escort tonight?
shipped-card-roleblocker = Roleblocker
    .rule =
        Each night you keep a player busy until morning: whatever they meant to do does not happen. If they carry out the hunt, the Mafia goes home empty-handed.
        <i>Some tables tell the blocked player. Here they find out only if they were waiting for an answer.</i>
    .block = Whom do you keep busy tonight?
shipped-card-jailkeeper = Jailkeeper
    .rule =
        Each night you lock a player up: they can do nothing, but are safe from attacks.
        <i>Some tables cut them off from every visit. Here they can still be investigated.</i>
    .jail = Who spends the night in a cell?
shipped-card-vigilante = Vigilante
    .rule =
        You have one bullet, and little faith in the courts. One night, you may fire it at anyone you like.
        <i>Tables differ on the number of bullets. Here you have one, lost even if you are blocked, and killing an innocent costs you nothing more.</i>
    .kill = Is this the night that you take the law into your own hands?
shipped-card-tracker = Tracker
    .rule = Each night you tail a player. You learn whom they called on, but not what they did there.
    .track = Whom do you tail tonight?
shipped-card-watcher = Watcher
    .rule = Each night you stake out a player’s door. You learn who called on them, but not why.
    .watch = Whose door do you stake out?
shipped-card-bus-driver = Bus Driver
    .rule =
        Each night you drop two players at each other’s homes: whatever was aimed at one reaches the other.
        <i>Tables differ. Here you cannot ride your own bus, and nobody is told of the swap.</i>
    .swap = Who rides your bus tonight?
shipped-card-mason = Mason
    .rule =
        You know the other members of the lodge, and have a room in which to confer.
        <i>Some tables open the lodge only at night. Here it never closes.</i>
shipped-card-bulletproof = Bulletproof
    .rule =
        You never go out without your vest: it stops the first attack that reaches you.
        <i>At some tables it never wears out. Here it serves once, and you are not told.</i>
shipped-card-paranoid-gun-owner = Paranoid Gun Owner
    .rule =
        You shoot at whoever knocks on your door at night, killer or doctor, and you cannot help it.
        <i>At some tables that saves you. Here your visitor still does what they came for.</i>
shipped-card-vengeful = Vengeful
    .rule = If the council condemns you, you do not go alone: you shoot the player of your choice. A death in the night leaves you no time to.
    .shoot = The verdict has fallen. Who will be sorry?
shipped-card-governor = Governor
    .rule =
        Once in the game, during the council, you may secretly sign another player’s pardon: if they are condemned that day, they live.
        <i>Some tables pardon after the verdict. Here you must sign before the vote closes, and the pardon is spent even if it is not needed.</i>
    .pardon = Do you sign a pardon today?
shipped-card-doublevoter = Doublevoter
    .rule =
        You have connections: your ballot counts twice.
        <i>Some tables let you vote against two players. Here both your votes go together.</i>
shipped-card-innocent-child = Innocent Child
    .rule =
        Your card is shown to everyone from the start, so nobody can suspect you.
        <i>Some tables let you choose the moment. Not here.</i>
shipped-card-goon = Goon
    .rule = Each night you and the family choose who must disappear, and one of you sees to it. By day you are a model citizen.
shipped-card-godfather = Godfather
    .rule =
        Your record is clean and your friends are in high places: the Cop will take you for Town.
        <i>Some tables give you the last word, or a bulletproof vest. Here, neither.</i>
shipped-card-mafia-roleblocker = Mafia Roleblocker
    .rule =
        Each night you keep a player busy on the family’s behalf: whatever they meant to do does not happen.
        <i>Some tables forbid you to block and kill in one night. Here you may do both.</i>
    .block = Whom do you keep busy tonight?
shipped-card-rolecop = Rolecop
    .rule =
        Each night you ask around about a player for the family, and at dawn you know their card.
        <i>Some tables give only the power. Here you see the true card.</i>
    .investigate = Whom do you ask about tonight?
shipped-card-framer = Framer
    .rule =
        Each night you plant false evidence on a player: if the Cop calls that night, they will look like Mafia.
        <i>At some tables it waits for the next investigation. Here it is gone by morning.</i>
    .frame = On whom do you plant your evidence?
shipped-card-redirector = Redirector
    .rule =
        Each night you give a player the wrong address: their action reaches the target of your choice.
        <i>Tables differ. Here they are not told, and you cannot make someone act who stays at home.</i>
    .redirect = Who gets the wrong address tonight?
shipped-card-strongman = Strongman
    .rule =
        When you carry out the hunt, nothing stops you: no doctor, vest, bodyguard or cell.
        <i>Some tables limit this to one night. Here it works whenever you carry out the hunt.</i>
shipped-card-ninja = Ninja
    .rule =
        When you carry out the hunt, neither the Tracker nor the Watcher sees you pass.
        <i>Tables differ. Here you can still be blocked, and the Paranoid Gun Owner fires at the noise.</i>
shipped-card-serial-killer = Serial Killer
    .rule =
        You work for nobody. Each night you may kill a player, and you must outlast both the Town and the Mafia.
        <i>Tables differ. Here you withstand ordinary attacks, the Cop takes you for Town, and nothing obliges you to kill.</i>
    .kill = Who crosses your path tonight?
shipped-card-survivor = Survivor
    .rule =
        Town or Mafia, it is all one to you: you only want to be there at the end.
        <i>Some tables give you bulletproof vests. Here you have only your caution.</i>
shipped-card-jester = Jester
    .rule =
        Your dream is to be condemned by the council. Look guilty, but not so guilty that someone shoots you in the night.
        <i>At some tables your win ends the game. Here it goes on without you.</i>
shipped-card-executioner = Executioner
    .rule =
        I give you a quarry in the Town. Have them die by the council’s verdict while you live, and you have won.
        <i>At some tables you become a Jester if they die another way. Here your chance is gone.</i>

## The names that the file gives to powers, word for word: a host's cards may share them

shipped-order-verbs = guard, heal, roleblock
shipped-verb-investigate = Investigate
shipped-verb-jail = Jail
shipped-verb-track = Track
shipped-verb-watch = Watch
shipped-verb-shoot = Shoot
shipped-verb-pardon = Pardon
shipped-verb-choose = Choose

## In the MJ's voice

room-pack = Back room
    .mask = A voice
announced-game-opens = 🕴 <b>The Mafia is in town.</b> There are { $count } of you, and everyone has an alibi.
