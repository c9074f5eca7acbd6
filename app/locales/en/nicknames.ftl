## The names that pupils are given

# $colour and $animal are the English words. Each must be the same animal in every language, and
# none may be an insult, a slur or slang: where one would be, replace it in all of them.
nickname = { nickname_colour } { nickname_animal }
nickname_colour =
    { $colour ->
        [Blue] Blue
        [Green] Green
        [Red] Red
        [Orange] Orange
        [Purple] Purple
        [Pink] Pink
        [Silver] Silver
        [Gold] Gold
        [Teal] Teal
        [Amber] Amber
       *[Coral] Coral
    }
nickname_animal =
    { $animal ->
        [Otter] Otter
        [Cheetah] Cheetah
        [Owl] Owl
        [Panda] Panda
        [Tiger] Tiger
        [Koala] Koala
        [Dolphin] Dolphin
        [Penguin] Penguin
        [Hummingbird] Hummingbird
        [Falcon] Falcon
        [Seahorse] Seahorse
        [Meerkat] Meerkat
        [Lion] Lion
        [Firefly] Firefly
        [Albatross] Albatross
        [Wombat] Wombat
        [Bison] Bison
        [Narwhal] Narwhal
        [Swan] Swan
        [Puma] Puma
        [Nightingale] Nightingale
        [Jaguar] Jaguar
        [Hedgehog] Hedgehog
        [Squirrel] Squirrel
        [Lark] Lark
        [Eagle] Eagle
        [Condor] Condor
        [Lynx] Lynx
        [Pelican] Pelican
        [Kangaroo] Kangaroo
       *[Bee] Bee
    }
