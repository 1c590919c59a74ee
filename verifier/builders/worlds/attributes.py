"""What can be said and asked about a person. `[lives|lived]` holds a present and a past form."""

from typing import Literal

from msgspec import Struct

Family = Literal["changing", "permanent", "several", "habit", "link", "event"]


class Attribute(Struct, frozen=True):
    """One kind of fact: its names, the clauses that state it, those that ask for it, and its values."""

    name: str
    family: Family
    nouns: tuple[str, ...]
    says: tuple[str, ...]
    asks: tuple[str, ...] = ()
    values: tuple[str, ...] = ()


def attribute(family: Family, nouns: str, says: str, asks: str = "", values: str = "") -> Attribute:
    """An attribute from lists that are separated by semicolons. It is named by its first noun."""
    lists = [tuple(part.strip() for part in text.split(";") if part) for text in (nouns, says, asks, values)]
    return Attribute(lists[0][0], family, *lists)


CHANGING = (
    attribute(
        "changing",
        "city; place of residence",
        "{who} [lives|lived] in {value}; {who}'s home [is|was] in {value};"
        "{who} [calls|called] {value} home; {who} [is|was] settled in {value}",
        "where [does|did] {who} live; which city [is|was] {who} living in;"
        "what [is|was] {who}'s place of residence; in which town [does|did] {who} reside",
        values="Lisbon; Oslo; Leeds; Graz; Porto; Ghent; Turin; Malmo; Cork; Lyon; Tartu; Basel",
    ),
    attribute(
        "changing",
        "employer; workplace",
        "{who} [works|worked] at {value}; {who} [is|was] on the payroll at {value};"
        "{who}'s employer [is|was] {value}; {who} [has|had] a full-time job with {value}",
        "where [does|did] {who} work; which company [employs|employed] {who};"
        "who [is|was] {who}'s employer; which firm [pays|paid] {who}'s salary",
        values="Corvane Labs; Pellick Freight; Ashmere Foods; Quillon Press; Dunmarrow Steel; Ostrel Energy;"
        "Fennick Textiles; Halbrook Toys; Marrowby Glass; Tessock Software",
    ),
    attribute(
        "changing",
        "car; vehicle",
        "{who} [drives|drove] {value}; {who}'s car [is|was] {value};"
        "{who} [is|was] behind the wheel of {value}; the one car {who} [owns|owned] [is|was] {value}",
        "what [does|did] {who} drive; what make [is|was] {who}'s car;"
        "which vehicle [does|did] {who} have; what kind of automobile [belongs|belonged] to {who}",
        values="a Volvo; a Skoda; a Fiat; a Toyota; a Renault; a Mazda; a Kia; an Audi; a Honda; a Peugeot",
    ),
    attribute(
        "changing",
        "bank; banking",
        "{who} [banks|banked] with {value}; {who}'s main account [is|was] at {value};"
        "{who} [keeps|kept] every penny at {value}; {who}'s bank [is|was] {value}",
        "which bank [does|did] {who} use; where [is|was] {who}'s money held;"
        "who [handles|handled] {who}'s banking; which financial institution [has|had] {who} as a customer",
        values="Harbour Mutual; Northgate Savings; Oakhollow Trust; Kestrel Credit Union; Larkfield Savings;"
        "Stonebridge Mutual; Redfern Trust; Millrace Credit Union; Copperleaf Savings",
    ),
    attribute(
        "changing",
        "gym; fitness club",
        "{who} [trains|trained] at {value}; {who}'s gym [is|was] {value};"
        "{who} [lifts|lifted] weights at {value}; {who}'s one gym membership [is|was] with {value}",
        "which gym [does|did] {who} go to; where [does|did] {who} train;"
        "which fitness club [is|was] {who} a member of; where [do|did] {who}'s workouts take place",
        values="Iron Loft; Pulse Yard; Summit Strength; Forge Athletic; Kettle House; Apex Barbell;"
        "Stride Studio; Anvil Athletic; Tempo Hall",
    ),
    attribute(
        "changing",
        "dentist; dental care",
        "{who}'s dentist [is|was] at {value}; {who} [gets|got] dental check-ups at {value};"
        "{value} [looks|looked] after {who}'s teeth; {who} [goes|went] to {value} for fillings",
        "where [is|was] {who}'s dentist; which dental practice [does|did] {who} use;"
        "where [does|did] {who} go with a toothache; who [takes|took] care of {who}'s teeth",
        values="the Elm Street clinic; the Riverside surgery; the Mill Lane clinic; the Parkview surgery;"
        "the Abbey Road clinic; the Hilltop surgery; the Quayside clinic; the Orchard surgery",
    ),
    attribute(
        "changing",
        "morning drink; breakfast beverage",
        "{who} [starts|started] every day with {value}; {who}'s morning drink [is|was] {value};"
        "{who} [drinks|drank] only {value} at breakfast; {who}'s first cup of the day [is|was] {value}",
        "what [does|did] {who} drink in the morning; what [is|was] {who}'s breakfast beverage;"
        "what [does|did] {who} sip after waking up; what [goes|went] into {who}'s first cup",
        values="green tea; black coffee; hot chocolate; chai; espresso; mint tea; warm milk; rooibos; matcha",
    ),
    attribute(
        "changing",
        "day off; weekly rest day",
        "{who}'s day off [is|was] {value}; {who} [takes|took] every {value} off;"
        "{who}'s one free day [is|was] {value}; the rota [gives|gave] {who} each {value} free",
        "when [is|was] {who}'s day off; which day of the week [does|did] {who} have free;"
        "what [is|was] {who}'s weekly rest day; on which weekday [is|was] {who} not on duty",
        values="Monday; Tuesday; Wednesday; Thursday; Friday; Saturday; Sunday",
    ),
    attribute(
        "changing",
        "football team; soccer club",
        "{who} [supports|supported] {value}; {who}'s football team [is|was] {value};"
        "{who} [cheers|cheered] for {value} on match days; {who} [is|was] a devoted fan of {value}",
        "which football team [does|did] {who} support; which soccer club [does|did] {who} follow;"
        "which side [does|did] {who} root for; whose fan [is|was] {who}",
        values="Eastmoor United; Brackwell Rovers; Saltby Wanderers; Fenwold Albion; Kirkmere Rangers;"
        "Oxbarrow United; Thornsea Rovers; Wexcombe Albion",
    ),
    attribute(
        "changing",
        "phone network; mobile carrier",
        "{who}'s phone network [is|was] {value}; {who}'s SIM card [is|was] from {value};"
        "{who} [pays|paid] the mobile bill to {value}; {who}'s phone contract [is|was] with {value}",
        "which phone network [is|was] {who} on; who [is|was] {who}'s mobile carrier;"
        "which operator [provides|provided] {who}'s cell service; who [supplies|supplied] {who}'s SIM",
        values="Zephyrtel; Bluewave; Orbicom; Nimbustel; Vantacom; Skyreach; Lumitel; Pingwell",
    ),
    attribute(
        "changing",
        "locker; locker number",
        "{who} [uses|used] locker {value}; {who}'s locker [is|was] number {value};"
        "locker {value} [belongs|belonged] to {who}; {who} [holds|held] the key to locker {value}",
        "which locker [is|was] {who}'s; what [is|was] {who}'s locker number;"
        "which locker [does|did] {who} keep things in; what number [is|was] on the door of {who}'s locker",
        values="114; 127; 203; 238; 316; 342; 409; 455; 521; 568; 607; 673",
    ),
    attribute(
        "changing",
        "favourite dish; best-loved meal",
        "{who}'s favourite dish [is|was] {value}; {who} [loves|loved] {value} above any other food;"
        "no meal [beats|beat] {value} for {who}; {who}'s top pick on any menu [is|was] {value}",
        "what [is|was] {who}'s favourite dish; which food [does|did] {who} like best;"
        "what [does|did] {who} most enjoy eating; which meal [makes|made] {who} happiest",
        values="lasagne; ramen; paella; goulash; pad thai; moussaka; biryani; risotto; fish pie; pierogi",
    ),
    attribute(
        "changing",
        "hair colour; hair dye",
        "{who}'s hair [is|was] {value}; {who} [has|had] {value} hair;"
        "{who} [wears|wore] a head of {value} curls; {who} [keeps|kept] the hair dyed {value}",
        "what colour [is|was] {who}'s hair; which shade of dye [does|did] {who} wear;"
        "what [is|was] {who}'s hair colour; what shade [are|were] {who}'s locks",
        values="auburn; jet black; silver; blonde; pink; blue; purple; green",
    ),
    attribute(
        "changing",
        "ringtone; call alert",
        "{who}'s ringtone [is|was] {value}; {who}'s handset [rings|rang] with {value};"
        "{who} [has|had] {value} set as the ringtone; every call to {who} [sets|set] off {value}",
        "what [is|was] {who}'s ringtone; what [plays|played] when someone [calls|called] {who};"
        "which sound [alerts|alerted] {who} to a call; what [does|did] {who}'s handset ring with",
        values="birdsong; a trumpet fanfare; church bells; a drum roll; whale song; a harp chord;"
        "a train whistle; wind chimes",
    ),
)

PERMANENT = (
    attribute(
        "permanent",
        "birthday; date of birth",
        "{who}'s birthday is {value}; {who} was born on {value};"
        "{who} turns a year older on {value}; {who} blows out the candles every {value}",
        "when is {who}'s birthday; on what date was {who} born;"
        "what is {who}'s date of birth; when should I wish {who} many happy returns",
        values="9 January; 17 February; 26 March; 4 May; 21 June; 13 July; 30 August; 8 October; 19 November",
    ),
    attribute(
        "permanent",
        "blood type; blood group",
        "{who}'s blood type is {value}; {who} has {value} blood;"
        "{who}'s donor card reads {value}; {who} belongs to blood group {value}",
        "what is {who}'s blood type; which blood group is {who} in;"
        "what kind of blood does {who} have; which group would match {who} exactly in a transfusion",
        values="A positive; A negative; B positive; B negative; O positive; O negative; AB positive",
    ),
    attribute(
        "permanent",
        "school-leaving year; high-school graduation",
        "{who} left school in {value}; {who} finished high school in {value};"
        "{who} was in the graduating class of {value}; {who}'s school days ended in {value}",
        "when did {who} leave school; in which year did {who} graduate from high school;"
        "what was {who}'s last year as a pupil; when did {who} complete secondary education",
        values="1988; 1991; 1994; 1997; 2001; 2004; 2007; 2010; 2013",
    ),
    attribute(
        "permanent",
        "first word; earliest word",
        "{who}'s first word was {value}; the first thing {who} ever said was {value};"
        "as a baby {who} began talking with {value}; {who} said {value} before any other word",
        "what was {who}'s first word; what did {who} say first as a baby;"
        "which word did {who} learn earliest; what was the earliest thing {who} spoke",
        values="'duck'; 'ball'; 'moon'; 'more'; 'shoe'; 'cat'; 'up'; 'spoon'",
    ),
)

SINGLE = CHANGING + PERMANENT
"""The attributes of which a person has one value at a time."""
