"""Attributes whose questions need several items or a condition: lists, habits, links and events."""

from verifier.builders.worlds.attributes import attribute

SEVERAL = (
    attribute(
        "several",
        "allergies; intolerances",
        "{who} is allergic to {value}; {who} has an allergy to {value};"
        "{who} gets a rash from {value}; {who} reacts badly to {value}",
        "what is {who} allergic to; which allergies does {who} have;"
        "what gives {who} a bad reaction; which allergens must {who} avoid",
        values="peanuts; shellfish; latex; pollen; penicillin; sesame; wool; nickel",
    ),
    attribute(
        "several",
        "instruments; music-making",
        "{who} plays the {value}; {who} is good on the {value};"
        "{who} performs on the {value}; {who} practises the {value} every week",
        "which instruments does {who} play; what can {who} make music on;"
        "what instruments has {who} learned; what could {who} play in a band",
        values="cello; banjo; oboe; piano; accordion; flute; trombone; ukulele",
    ),
    attribute(
        "several",
        "languages; language skills",
        "{who} speaks {value}; {who} is fluent in {value};"
        "{who} can hold a conversation in {value}; {who} has a good command of {value}",
        "which languages does {who} speak; what languages does {who} know;"
        "in which tongues can {who} get by; what is {who} fluent in",
        values="Polish; Swahili; Korean; Greek; Hindi; Dutch; Turkish; Welsh",
    ),
    attribute(
        "several",
        "pets; animals",
        "{who} keeps {value}; {who} has {value} as a pet;"
        "{who} has adopted {value}; {who} shares the house with {value}",
        "which pets does {who} have; what animals does {who} keep;"
        "which creatures does {who} look after; what would a pet sitter find at {who}'s place",
        values="a tortoise; a parrot; a beagle; a ferret; a rabbit; a gecko; a hamster; a goldfish",
    ),
)

HABITS = (
    attribute(
        "habit",
        "exercise routine; way of keeping fit",
        "{who} keeps fit by {value}; {who}'s exercise is {value};"
        "{who} stays in shape by {value}; {who}'s sport of choice is {value}",
        "how does {who} keep fit; what exercise does {who} do;"
        "which sport does {who} go for; how does {who} stay active",
        values="swimming; rowing; cycling; jogging; climbing; boxing; skipping; dancing; fencing; hiking;"
        "skating; walking",
    ),
    attribute(
        "habit",
        "listening habits; choice of music",
        "{who} listens to {value}; {who}'s playlist is all {value};"
        "{who} puts on {value} records; {who}'s music of choice is {value}",
        "what does {who} listen to; which music does {who} put on;"
        "which genre does {who} go for; what comes out of {who}'s headphones",
        values="jazz; techno; opera; reggae; folk; blues; punk; soul; salsa; bluegrass; disco; gospel",
    ),
    attribute(
        "habit",
        "lunch; midday meal",
        "{who} has {value} for lunch; {who}'s lunch is {value};"
        "{who} eats {value} at noon; {who} fills the lunchbox with {value}",
        "what does {who} have for lunch; what is {who}'s midday meal;"
        "what does {who} eat around noon; what is on {who}'s plate at lunchtime",
        values="soup; salad; a bagel; sushi; an omelette; falafel; a burrito; couscous; quiche; dumplings;"
        "a baked potato; a toastie",
    ),
)

CONDITIONS = (
    (("on weekdays", "during the working week"), ("at weekends", "on Saturdays and Sundays")),
    (("in summer", "in the hottest months"), ("in winter", "in the coldest months")),
    (("when it rains", "in wet weather"), ("when the sun is out", "in fine weather")),
    (("when alone", "when nobody else is around"), ("when with friends", "in company")),
)
"""Pairs of conditions that exclude each other, each in two wordings. The first wording names it."""

LINKS = (
    attribute(
        "link",
        "manager; boss",
        "{who}'s manager is {value}; {who} reports to {value};{value} manages {who}; {value} is {who}'s boss",
    ),
    attribute(
        "link",
        "landlord",
        "{who}'s landlord is {value}; {who} rents a flat from {value};"
        "{value} lets a flat to {who}; {who} is a tenant of {value}",
    ),
    attribute(
        "link",
        "mentor",
        "{who}'s mentor is {value}; {value} mentors {who};"
        "{who} is mentored by {value}; {value} acts as mentor to {who}",
    ),
    attribute(
        "link",
        "accountant; bookkeeper",
        "{who}'s accountant is {value}; {value} does {who}'s accounts;"
        "{value} keeps the books for {who}; {who} leaves the tax return to {value}",
    ),
    attribute(
        "link",
        "lawyer; solicitor",
        "{who}'s lawyer is {value}; {value} gives {who} legal advice;"
        "{value} represents {who} in court; {who} has {value} as a solicitor",
    ),
    attribute(
        "link",
        "doctor; physician",
        "{who}'s doctor is {value}; {who} is a patient of {value};"
        "{value} is {who}'s GP; {who} sees {value} for medical care",
    ),
)

EVENTS = (
    attribute("event", "marathon; long-distance race", "{who} ran a marathon; {who} finished a marathon"),
    attribute("event", "wedding; marriage", "{who} got married; {who} had the wedding"),
    attribute("event", "skydive; parachute jump", "{who} went skydiving; {who} jumped with a parachute"),
    attribute("event", "knee operation; surgery", "{who} had a knee operation; {who} had knee surgery"),
    attribute("event", "trip to Japan; Japanese holiday", "{who} flew to Japan; {who} set off for Japan"),
    attribute("event", "TV appearance; television debut", "{who} appeared on TV; {who} was on television"),
    attribute("event", "lottery win; jackpot", "{who} won the lottery; {who} hit the lottery jackpot"),
    attribute("event", "book launch; first novel", "{who} launched a book; {who} published a novel"),
)

RELATIVES = ("cousin", "brother", "sister", "aunt", "uncle", "nephew", "niece", "grandmother")

THINGS = (
    *("the broken lift", "the new bridge", "a lost umbrella", "the village fair"),
    *("an old map", "the power cut", "a crossword clue", "the leaking tap"),
    *("a jigsaw puzzle", "the lunar eclipse", "a parcel gone astray", "the roadworks"),
    *("a wobbly shelf", "the library sale", "a paper kite", "the fire drill"),
    *("a board game", "the sunflowers", "a sandcastle", "the museum queue"),
    *("a squeaky gate", "the recycling bins", "a postcard", "the fog"),
)
"""Topics of small talk. None touches an attribute."""
