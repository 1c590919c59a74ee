format: 1
version: 2
women: >
  Agnieszka Annika Bethan Bronwen Carmela Catriona Chiara Delphine Dilys Eleni Farida Fenella Gudrun Halima Imogen
  Ines Jolanta Keiko Lakshmi Leonie Lorna Maeve Marisol Mirela Nasreen Ngozi Noreen Odile Paloma Philippa
  Rosalind Saoirse Shirin Solveig Tamsin Thandiwe Ursula Verity Xiomara Yolanda
men: >
  Alasdair Anselm Bartosz Benedikt Casimir Cormac Dafydd Desmond Eamon Emeka Fergus Florian Gethin Giacomo Hamish
  Hiroshi Ignacio Ismail Joaquim Kwabena Lachlan Leopold Magnus Mehmet Nikhil Norbert Osvaldo Padraig Quentin Radu
  Reuben Sandeep Stellan Tariq Thaddeus Ulrich Vaclav Wilfred Yannis Zoltan
talk:
  asides: |
    [Unrelated, but|Random one, but|Off topic, but] {fact}. >> {note}
    [For your notes|For future reference|Just so you know], {fact}. >> {note}
    [Before it slips my mind|While I think of it], {fact}. >> {note}
    [Jot this down|One to file away|Bit of background]: {fact}. >> {note}
    {fact}. [Hang on to that.|Could come in handy.|Keep that somewhere.] >> {note}
    [Oh, and|Incidentally,|Come to think of it,] {fact}. >> {note}
    user: [A bit about me|In case it ever comes up]: {fact}. >> {note}
    others: [Had a natter with|Got a lift from|Sat next to] {other} earlier. [Turns out|I learned that] {fact}. >> {note}
    others: [I only found out today that|It came up over dinner that] {fact}. >> {note}
  updates: |
    [Quick update|Bit of news|Small change]: {fact}. >> {note}
    {fact}. [Update your notes, please.|Thought you should know.|So that's that.] >> {note}
    [Things have moved on|One for the records]: {fact}. >> {note}
    [Oh,|So,|Heads up,] {fact}. >> {note}
    user: [Latest from me|My news]: {fact}. >> {note}
    others: {other} [filled me in|rang with the latest]. {fact}. >> {note}
    others: [Just heard that|Today's news is that] {fact}. >> {note}
  reminders: |
    [As I've said before,|Like I told you,|You'll remember this:] {fact}. >> {note}
    [Repeating myself here, but|Same as before:] {fact}. >> {note}
    Just to confirm, {fact}. >> [Yes, that matches what I have.|That's what I had too.]
  follow_ups: |
    others: [I had tea with|I ran into|I walked home with] {who}. >> How was {he}? >> [Cheerful|Chatty|Tired but fine]. {fact}. >> {note}
    others: [Long call with|Voice note from] {who} just now. >> Anything to keep? >> [One thing|Only this]: {fact}. >> {note}
    others: Can I add something about {whom}? >> [Go ahead.|Of course.] >> [So|Right], {fact}. >> {note}
    others: {who} [dropped by|stayed for supper]. >> What did {he} have to say? >> [Mainly that|Among other things,] {fact}. >> {note}
  lookups: |
    others: [Anything from|What came in from] {who} today? >> [One message, which says|A short text, to say] {fact}. >> Thanks. >> Any time.
    others: What's the gist of {whose} voicemail? >> [Mostly chat, except that|The main point is that] {fact}.
    others: [Anything new in the group chat?|Did I miss much in the group chat?] >> [Just one thing:|Only that] {fact}.
    others: What did {other} just send me? >> A short note with some news. {fact}.
    user: [What did I dictate this morning?|Read me today's voice memo.] >> [It says|The gist is that] {fact}.
    user: [What's on the page I just scanned?|Can you make out my scribble from today?] >> [It records that|It reads as saying] {fact}.
    user: What did I put on that form today? >> According to the form, {fact}.
  letters: |
    others: [This came from|Here's an email from] {who}. Worth keeping. {break} [Hello you,|Dear old thing,] {body} [Much love,|Yours ever,] {who} >> [What a warm letter. Saved.|Read and kept.]
    others: Pasting in {whose} letter. Does it need a quick reply? {break} Hello at last, {body} Write soon, {who} >> Nothing urgent. The weekend will do.
    user: Is the tone OK in this letter I've written to my aunt? {break} Dear Auntie, {body} With love >> [Yes, it's warm and easy to read.|It sounds natural. Send it.]
    user: Check my email to my cousin for typos, please. {break} Hi stranger, {body} Speak soon >> [All clean. Ready to go.|None that I can see.]
  digests: |
    [What's piled up in my inbox?|Catch me up on today's email.] >> Here's the round-up. {body} That's the lot.
    [I can't face my messages. Summarise them?|Give me the short version of my unread mail.] >> In order of arrival: {body} The rest is advertising.
    Go through today's post and messages for me. >> Done. {body} Nothing else needs you.
  dreams: |
    [Last night|On the train] I dreamt that {fact}. Then I woke up. >> [Sleep invents odd things.|I'll treat that as a dream only.]
    In my [fever|cheese-fuelled] dream, {fact}. Total nonsense, of course. >> Nothing to record, then.
    I dozed off and dreamed {fact}, which has no basis in reality. >> Brains are funny like that.
  fiction: |
    For a party game, pretend that {fact}. Is it a convincing fib? >> Fairly, if it's said with a straight face.
    In the silly story I'm writing, {fact}. All invented. >> Understood, it stays in the story.
    I need a made-up example for a dummy form, so say {fact}. >> Fine, as dummy data only.
  rumours: |
    There's a rumour that {fact}, and it's rubbish. >> I'll disregard it, then.
    {other} got the wrong end of the stick. It is not true that {fact}. >> Understood. I won't record it.
    Someone claimed {fact}, which turns out to be false. >> Thanks, I'll ignore that if it comes up.
  plans: |
    {who} planned to {plan}, but [it came to nothing|that's off for good]. >> Understood, nothing changes.
    {who} {was} going to {plan}, but it never happened. >> I'll leave things as they were.
    {who} had meant to {plan}, and in the end didn't. >> Fair enough. Plans shift.
  guesses: |
    {question} >> [At a guess,|This is only a guess, but] {fact}. >> [No, that's wrong.|Nope, way off.] >> Sorry. Scrap that.
    {question} Have a stab. >> Perhaps {fact}? >> Not even close. >> Then I'll drop it.
  retractions: |
    [Scrub|Delete] the note that {fact}, as it was never true. Forget that name. >> [Removed.|Done, it's gone.]
    I gave you a wrong name. It was never the case that {fact}. >> Thanks, I've struck it out.
    You have it down that {fact}, but that was a mistake from the start. Wrong name entirely. >> Corrected. I've taken it out.
    others: {other} set me straight. That business about how {fact} was false all along. Drop that name. >> Right, I've withdrawn it.
  additions: |
    [Also,|Plus,|And] {fact}.
    [On top of that|Separately], {fact}.
    [Another thing|One more]: {fact}.
  notes: |
    [Got it|Noted|Understood]. [I'll bring it up if it's ever relevant.|You won't need to tell me twice.]
    [Good to know|Thanks for telling me]. [Details like that tend to come in useful.|I've put it with the rest.]
    [I'll remember that|I've made a note], [so just ask whenever you need it.|along with today's date.]
    [Right, that's saved|OK, filed away]. [Let me know if I've got anything muddled.|Carry on whenever you're ready.]
    [Lovely|Thanks], I have that now. [It helps to have the background.|It'll be here when you want it.]
    That's in my notes about {him}, [ready for next time.|where I can find it again.]
  echoes: |
    [Got it|Noted]: {value} for {whom}.
    {value} is now on file for {whom}.
    [Right|OK], that's {value} saved for {whom}.
  letter_facts: |
    [In other news,|By the by,] {fact}.
    [You may like to know that|I must tell you that] {fact}.
    [Changing the subject,|Apropos of nothing,] {fact}.
    Oh, and {fact}.
  digest_facts: |
    [A separate message|The next email] mentions that {fact}.
    [Further down|In another thread], it comes up that {fact}.
    [Unrelated to that|On a personal note], {fact}.
    A note from today confirms that {fact}.
  letter_paragraphs: |
    Sorry to have gone quiet for so long. I keep sitting down to write, and then the [doorbell goes|kettle boils] and another week has vanished.
    It has rained here for [nine|eleven|twelve] days straight. The lane is more or less a stream, and the hall is full of boots that refuse to dry.
    I finally cleared out the [loft|shed]. Four trips to the tip, and somehow there seems to be exactly as much in there as when I began.
    The [oven|fridge] packed up on the one weekend we had visitors. We ate toast and crisps for two days and everybody said it was a treat.
    I have been trying to get to bed before eleven. So far this means lying in the dark for an hour, composing lists of things to do.
    Thank you for the [card|parcel], which arrived looking as if it had been round the world twice. It made my week, squashed corners and all.
    A [robin|wren] has built a nest in the old watering can, so that whole corner is out of bounds and we all tiptoe past like burglars.
    We had the cousins over on Sunday. There was the usual row about the quickest route, and the usual silence once the pudding came out.
    I am just over a heavy cold. Nothing dramatic, but I lost my sense of taste for a week and took it far more personally than I should.
    They are digging up the main road again. Three men look into the hole each morning, shake their heads, and put the cones back.
    I attempted a [lemon tart|birthday sponge] the other day. It sank in the middle, so I filled the crater with cream and accepted the praise.
    The hall is half painted and has been for a month. I have stopped seeing the ladder, and have begun hanging my coat on it.
    I came across a shoebox of old photographs and lost an entire afternoon. Why did nobody stop us going out in those trousers?
    Last Saturday we took a flask up the hill. The view was solid cloud, but we stood and admired it anyway, having come all that way.
    I lost my glasses for [three|four] days and found them in the vegetable rack. I would rather not discuss how they came to be there.
    The jumble sale raised more than anyone expected, largely because I bought back two things that I had handed in that same morning.
    Do come and stay when you can get away. The sofa bed has been mended, and now only folds up on its own in exceptional circumstances.
    There was a power cut on [Monday|Thursday], and we sat round one candle talking until midnight. I was almost sorry when it ended.
    I have decided to mend things instead of replacing them. The tally so far is one sock, one lamp, and a chair that is now slightly worse.
    How are you keeping, truly? Your last note was so cheerful and so short that I read it twice, looking for whatever you had left out.
  digest_paragraphs: |
    The courier tried to deliver at [ten|noon] and left a card. The parcel stays at the depot for a week, or it can be sent out again free.
    The council is moving the recycling round to [Mondays|Wednesdays] next month. Glass now goes in its own box, with the lids taken off.
    The library says [two|three] loans are due back on Friday. They can be renewed online, except for one that another reader has reserved.
    The home insurance quote has arrived and is up by [eight|eleven] per cent. It renews by itself in three weeks, so there is time to compare.
    The water company will be flushing the mains overnight. Pressure may dip, and the taps could run cloudy for a few minutes afterwards.
    The refund for the returned [boots|lamp|jacket] has been approved. It should reach the original card within five working days, less postage.
    There is a long thread about the reunion dinner. Fourteen replies in, no date has been agreed, and someone has now started a second poll.
    The train operator warns of engineering works this weekend. Buses replace part of the route, adding about [forty|fifty] minutes each way.
    The boiler service is due. The engineer offers a morning or an afternoon next week, and asks for the cupboard to be cleared beforehand.
    The photo storage plan is [ninety|ninety-five] per cent full. Clearing out duplicate videos would free enough room to put off an upgrade.
    The residents' association has sent its minutes. Parking took up most of the meeting, and the bench by the pond is to be repainted.
    The optician says an eye test is overdue by a couple of months. There are Saturday appointments, and it takes about half an hour.
    The theatre has released extra seats for the spring season. Midweek performances are cheapest, and booking closes on Sunday night.
    A hotel would like a review of a recent stay. This is its third request, and it now comes with ten per cent off a future booking.
    The supermarket order has two substitutions, brown rice for white and pears for plums. Either can be handed back at the door.
    The warranty on the [dishwasher|tumble dryer] ends this month. The extension on offer costs nearly a third of the price of a new machine.
    Someone has answered the advert for the old [bookcase|desk]. They can collect on Saturday morning and ask whether it comes apart.
    The parking permit needs renewing by the end of the month. The form wants a recent proof of address, and the fee has stayed the same.
    The electoral office has sent its yearly check. If the details are unchanged, confirming takes a minute with the code on the letter.
    The window fitter has sent a revised estimate. It is a little lower than the first, but leaves out making good the plaster afterwards.
  greetings: |
    [Morning|Afternoon|Evening]!
    [Hi|Hey|Hello], me again.
    Got a [minute|sec]?
    I could use a second opinion.
    Right, [today's|the next] small crisis.
    Hope you're ready for a dull one.
  details: |
    [Plain English|Simple terms], please.
    I'd rather not spend much.
    I've been putting this off for [weeks|ages].
    Assume I know nothing.
    I've only got [half an hour|this evening] to sort it.
    The internet gave me five different answers.
    No rush, I'm only mulling it over.
  offers: |
    I can turn that into a checklist if it helps.
    Tell me how [it goes|you get on].
    Shout if any of that is unclear.
    There's a longer version if you want the detail.
    If that doesn't do it, we can try something else.
    Happy to go through it step by step.
kinds:
  primary_school:
    values: fixed
    say: |
      {whose} primary school was [called |]{value}
      {who} learned to read and write in a classroom at {value}
      {who} {was} a pupil at {value} until the age of eleven
      {who} started school at {value}, aged [four|five]
      {who} wore the {value} uniform from reception to year six
      {who} did {his} infant and junior years at {value}
    ask: |
      Which primary school did {who} [go to|attend]?
      Where {was} {who} educated as a small child?
      What was {whose} first school called?
      Where {was} {who} a pupil before secondary?
      Where did {who} have lessons at six or seven years old?
    requests: |
      {fact}. Would old class photos survive? >> Often, yes. Try the county archive. The school office may have some too.
      {fact}. How do people track down classmates? >> Former pupils' groups online are the quickest way. One name usually leads to the rest.
  childhood_dog:
    values: fixed
    say: |
      {who} grew up with a [spaniel|collie|terrier] called {value}
      {whose} childhood dog was [named |]{value}
      as a kid {who} shared a bed with {value}, the family mutt
      {who} got a puppy named {value} on turning seven
      a scruffy hound called {value} followed {whom} all through childhood
      the family labrador when {who} {was} little was {value}
    ask: |
      What was {whose} childhood dog called?
      Which dog did {who} grow up with?
      What did {who} call the pet {he} had as a youngster?
      Which four-legged friend did {who} have as a kid?
      What was the name of the pet {who} had as a child?
    requests: |
      {fact}. Could an artist work from one faded snap? >> Most can, given a sharp scan and a word on colour. Ask to see a sketch before paying.
      {fact}. Why do those memories stick? >> Early bonds get rehearsed daily, so they last. Smells and sounds bring them back fastest.
  maiden_name:
    values: fixed
    say: |
      {whose} mother's maiden name is {value}
      {whose} mum was a Miss {value} before marrying
      the surname on {whose} mother's birth certificate is {value}
      {whose} mum gave up the surname {value} at the altar
      {whose} maternal grandparents were Mr and Mrs {value}
      {who} come{s} from the {value} family on {his} mum's side
    ask: |
      What is {whose} mother's maiden name?
      What surname was {whose} mum born with?
      Which family {does} {who} descend from on the maternal line?
      What was {whose} mother's last name before the wedding?
      For the family tree, what was {whose} mum called when single?
    requests: |
      {fact}. Where would a genealogist begin? >> With marriage records, then the census. Work backwards one generation at a time.
      {fact}. Can I find out where that comes from? >> Old parish registers show where it clusters. Try a few spellings, as clerks varied.
  first_gig:
    values: fixed
    say: |
      the first band {who} ever saw live was {value}
      {whose} very first gig was {value}
      {who} {has} kept the stub from {his} first concert, {value}
      a {value} show was {whose} introduction to live music
      {whose} gig-going began with {value}, at fifteen
      {who} first set foot in a mosh pit to see {value}
    ask: |
      Who did {who} see at {his} first concert?
      What was {whose} first gig?
      Which band did {who} see live before any other?
      Who headlined the earliest rock night {who} went to?
      What was the earliest group {who} watched on stage?
    requests: |
      {fact}. Could I find the set list? >> Fan archives often have them, by date and venue. Local papers' reviews can fill the gaps.
      {fact}. Are old tour shirts worth much? >> Originals can be, if the print is intact. Reprints fetch very little, though.
  nickname:
    values: fixed
    say: |
      {whose} nickname as a teenager was {value}
      everyone in the sixth form called {whom} {value}
      {who} went by {value} all through {his} teens
      {whose} teenage mates knew {him} as {value}
      {who} got stuck with the tag {value} at thirteen
      {who} answered to {value} until the end of adolescence
    ask: |
      What was {whose} teenage nickname?
      What {was} {who} known as at sixteen?
      What did {whose} mates call {him} in {his} teens?
      Which moniker did {who} have in {his} youth?
      How did friends address {whom} back in secondary?
    requests: |
      {fact}. Would that work on a mug? >> Yes, if it's remembered fondly. Check that it still raises a smile first.
      {fact}. Why do those labels cling? >> They mark who was there at the time. Using one is a way of saying you belong.
  swimming_lake:
    values: fixed
    say: |
      {who} learned to swim in Lake {value}
      {who} swam {his} first strokes in a lake called {value}
      {who} first did without armbands in Lake {value}
      {whose} dad taught {him} doggy paddle in {value} reservoir
      {value} Water is where {who} got the hang of staying afloat
      {who} went from sinking to breaststroke one summer at Lake {value}
    ask: |
      Where did {who} learn to swim?
      In which lake did {who} pick up swimming?
      Where did {who} become a swimmer?
      In what body of water did {who} manage {his} first strokes?
      Where {was} {who} taught to keep {his} head above water?
    requests: |
      {fact}. Is that harder than a pool? >> Colder and murkier, but it builds confidence. Pools feel very tame afterwards.
      {fact}. When are such places warmest? >> Usually in late summer, near the shallows. Deep water stays cold all year, mind.
  honeymoon:
    values: fixed
    say: |
      {who} honeymooned on [the island of |]{value}
      {whose} honeymoon was a fortnight on {value}
      {who} flew to {value} the morning after getting married
      {who} spent {his} first week as a newlywed on {value}
      {who} went straight from {his} wedding to a holiday on {value}
      {whose} just-married getaway was to {value}
    ask: |
      Where did {who} go on honeymoon?
      What was {whose} honeymoon destination?
      Where did {who} travel right after tying the knot?
      Which island did {who} visit as a newlywed?
      Where did {who} head once {his} wedding was over?
    requests: |
      {fact}. Any anniversary ideas in that? >> A framed map of the place goes down well. So does cooking a dish from the trip.
      {fact}. Is going back ever a let-down? >> Less so in the same season, with loose plans. Leave room to find something new.
  first_car:
    values: fixed
    say: |
      {whose} first car was a [rusty|second-hand|dented] {value}
      {who} bought a {value} hatchback on passing {his} driving test
      {who} began {his} motoring life in a {value}
      the first set of wheels {who} owned was a {value}
      {who} started out behind the wheel of {his} own {value}
      a three-door {value} was {whose} first ever motor
    ask: |
      What was {whose} first car?
      What did {who} drive when newly qualified?
      Which make of vehicle did {who} own before any other?
      What did {who} buy to get on the road originally?
      What make was {whose} earliest motor?
    requests: |
      {fact}. Could it still be around? >> With the old number plate, you can check online. Owners' clubs keep lists of survivors too.
      {fact}. Does anyone make toy versions? >> Die-cast makers cover most. Try collectors' fairs. Repainting one to match is easy enough.
  grandfathers_boat:
    values: fixed
    say: |
      {whose} grandfather's boat was [called |]the {value}
      {whose} grandad skippered a trawler named {value}
      {whose} grandpa spent his life at sea aboard his own {value}
      the little smack that {whose} grandad sailed was the {value}
      {who} {has} the brass bell from {his} grandpa's ketch, {value}
      {whose} grandfather had {value} painted on the hull of his cutter
    ask: |
      What was {whose} grandfather's boat called?
      Which vessel did {whose} grandad own?
      What did {whose} grandpa put to sea in?
      What was the name of the craft {whose} grandfather captained?
      Which boat belonged to {whose} grandad?
    requests: |
      {fact}. Would there be records? >> Very likely. Ask the home port's museum. Registers often list owners and tonnage.
      {fact}. Could someone build a replica? >> Yes, from a side-on photo and the length. Model clubs enjoy that sort of commission.
  bank:
    values: changing
    say: |
      {who} bank{s} with {value}
      {whose} current account is [with|at] {value}
      {whose} wages get paid into {value} each month
      {who} carr{ies} a {value} debit card
      {who} {has} {his} overdraft with {value}
      {whose} sort code belongs to a branch of {value}
    change: |
      {who} {has} moved {his} current account to {value}
      {who} {has} changed banks and gone to {value}
      {whose} wages and standing orders have all moved over to {value}
      {who} cut up {his} old debit card and now use{s} one from {value}
    plan: |
      move {his} current account to {value}
      start banking with {value}
    ask: |
      Who {does} {who} bank with?
      Where is {whose} current account?
      Which institution holds {whose} everyday money?
      Which high-street name looks after {whose} cash?
      Who issues the card {who} use{s} at cash machines?
    ask_past: |
      Who {was} {who} banking with on {date}?
      Which institution held {whose} everyday money on {date}?
      On {date}, where was {whose} current account?
    requests: |
      {fact}. How long do transfers take? >> Usually seconds, at most a couple of hours. Large sums can be held for checks.
      {fact}. What are fees like abroad? >> Often about three per cent. Check the tariff. Paying in the local currency costs less.
  mobile_network:
    values: changing
    say: |
      {whose} mobile network is {value}
      {who} {has} a {value} SIM in {his} phone
      {who} get{s} {his} minutes and data from {value}
      {who} pay{s} {value} monthly for calls and texts
      {whose} handset runs on a {value} contract
      the signal bars on {whose} phone come from {value}
    change: |
      {who} {has} ported {his} number to {value}
      {who} {has} switched mobile networks to {value}
      {who} swapped {his} old SIM for a {value} one
      {whose} minutes and data now come from {value} instead
    plan: |
      port {his} number to {value}
      switch to a {value} SIM
    ask: |
      Which mobile network {is} {who} on?
      Who is {whose} phone contract with?
      Which carrier {does} {who} use?
      Who provides {whose} cellular service?
      Which operator connects {whose} smartphone?
    ask_past: |
      Which mobile network {was} {who} on as of {date}?
      Who was {whose} cellular carrier on {date}?
    requests: |
      {fact}. Is roaming usually included? >> It varies by plan, so check before travelling. Look for a cap on data abroad.
      {fact}. Any cure for poor reception indoors? >> Turning on wifi calling fixes most of it. It's in the settings on most handsets.
  gym:
    values: changing
    say: |
      {whose} gym is {value}
      {who} lift{s} weights at {value} [twice a week|before breakfast]
      {who} work{s} out at {value}
      {who} pound{s} the treadmill at {value} most evenings
      {who} {has} a membership at {value}, the fitness club
      {who} {does} {his} squats and deadlifts at {value}
    change: |
      {who} {has} changed gyms to {value}
      {who} now lift{s} weights at {value} instead
      {who} quit {his} old fitness club and joined {value}
      {who} {has} moved {his} workouts over to {value}
    plan: |
      join a gym called {value}
      move {his} workouts to {value}
    ask: |
      Which gym {does} {who} go to?
      Where {does} {who} work out?
      Where {does} {who} exercise?
      Which fitness club {is} {who} a member of?
      Where {does} {who} go to keep in shape?
    ask_past: |
      Which gym did {who} belong to on {date}?
      Where {was} {who} exercising as of {date}?
    requests: |
      {fact}. When are those places quietest? >> Mid-afternoon, and Friday evenings. Early evening on Monday is the crush.
      {fact}. What's a good snack for afterwards? >> Yoghurt and a banana does the job. A glass of milk works nearly as well.
  hair_salon:
    values: changing
    say: |
      {who} get{s} {his} hair cut at {value}
      {whose} regular salon is {value}
      {who} go{es} to {value} for a trim every six weeks
      the stylists at {value} keep {whose} fringe in order
      {who} {has} a standing wash and blow-dry at {value}
      {who} trust{s} only {value} with {his} split ends
    change: |
      {who} {has} changed salons to {value}
      {who} now go{es} to {value} for a trim instead
      {who} left {his} old hairdresser's for {value}
      the stylists at {value} have taken over {whose} haircuts
    plan: |
      start having {his} hair done at {value}
      defect to a salon called {value}
    ask: |
      Where {does} {who} get {his} hair cut?
      Which salon {does} {who} use?
      Which hairdresser's {does} {who} go to?
      Where {does} {who} go when {his} locks need tidying?
      Which place is responsible for {whose} hairstyle?
    ask_past: |
      Where {was} {who} getting {his} hair cut as of {date}?
      Which hairdresser's {was} {who} using on {date}?
    requests: |
      {fact}. What's a normal tip? >> About ten per cent, and it's optional. Cash is more likely to reach the right person.
      {fact}. How early do December slots go? >> A month ahead is safe, more for Saturdays. Ask to go on the cancellation list too.
  energy_supplier:
    values: changing
    say: |
      {whose} energy supplier is {value}
      {who} get{s} {his} gas and electricity from {value}
      {who} send{s} {his} meter readings to {value}
      {who} {is} on a dual-fuel tariff with {value}
      {who} pay{s} {value} to keep the lights and heating on
      {value} bills {whom} for every kilowatt hour
    change: |
      {who} {has} switched energy suppliers to {value}
      {whose} meter readings go to {value} from now on
      {who} {has} moved {his} gas and electricity to {value}
      {who} ditched {his} old dual-fuel tariff for one from {value}
    plan: |
      switch {his} gas and electricity to {value}
      take a dual-fuel tariff with {value}
    ask: |
      Who is {whose} energy supplier?
      Who {does} {who} buy electricity from?
      Which company powers {whose} home?
      Which utility firm {is} {who} a customer of?
      Who sends {whose} gas bill?
    ask_past: |
      Who supplied {whose} energy on {date}?
      Which utility firm powered {whose} home on {date}?
    requests: |
      {fact}. What's a standing charge? >> A flat daily fee, however little gets used. It pays for the pipes and cables.
      {fact}. Can spare credit be refunded? >> Yes, on request, after an up-to-date reading. Leave a cushion going into winter.
  employer:
    values: changing
    say: |
      {who} work{s} for [a firm called |]{value}
      {whose} employer is {value}
      {who} {is} on the payroll at {value}
      {who} {does} {his} nine-to-five at {value}
      {who} earn{s} {his} living on the staff of {value}
      {who} hold{s} a full-time post at {value}
    change: |
      {who} {has} started a new job at {value}
      {who} resigned and {is} now on the staff of {value}
      {who} {has} changed employers to {value}
      {value} poached {whom}, and today was day one in the new post
    plan: |
      take a job at {value}
      resign and join the staff of {value}
    ask: |
      Who {does} {who} work for?
      Which company employs {whom}?
      Where is {whose} job?
      Which organisation pays {whose} salary?
      What firm would be on {whose} business card?
    ask_past: |
      Who employed {whom} on {date}?
      Where was {whose} job on {date}?
      Which organisation {was} {who} working for on {date}?
    requests: |
      {fact}. How much annual leave is typical? >> About twenty-five days, plus public holidays. The contract will give the exact figure.
      {fact}. Is the staff pension worth it? >> Nearly always, as the firm pays in too. Opting out is like refusing part of the pay.
  choir:
    values: changing
    say: |
      {whose} choir is [called |]{value}
      {who} sing{s} with {value} on [Tuesday|Thursday] nights
      {who} {is} one of forty voices in the {value} Chorus
      {who} rehearse{s} four-part harmony with {value} every week
      {who} belong{s} to the {value} choral society
      {who} stand{s} in the back row of the {value} Singers
    change: |
      {who} {has} changed choirs and joined {value}
      {who} now sing{s} with {value} instead
      {who} left {his} old choral society for {value}
      {who} {has} taken {his} voice elsewhere, to the {value} Chorus
    plan: |
      join a choir called {value}
      move over to the {value} Singers
    ask: |
      Which choir {is} {who} in?
      Who {does} {who} sing with?
      Which vocal group {is} {who} part of?
      What ensemble {does} {who} lend {his} voice to?
      Which group would {who} perform carols with?
    ask_past: |
      Which choir {was} {who} in on {date}?
      What vocal group {was} {who} part of on {date}?
    requests: |
      {fact}. What helps a tired throat? >> Water, steam and rest. Whispering makes it worse. Hoarseness lasting weeks needs a doctor.
      {fact}. What's a quick warm-up? >> Two minutes of humming, then lip trills. Start mid-range and work outwards.
  pharmacy:
    values: changing
    say: |
      {whose} pharmacy is {value}
      {who} collect{s} {his} prescriptions from {value}
      {who} use{s} {value} as {his} regular chemist
      the surgery sends {whose} repeats to the {value} dispensary
      {who} pick{s} up {his} tablets at {value} each month
      {whose} inhalers are dispensed by {value}
    change: |
      {who} {has} changed pharmacies to {value}
      {whose} prescriptions go to {value} from now on
      {who} gave up on {his} old chemist and use{s} {value} now
      {who} now pick{s} up {his} tablets at {value} instead
    plan: |
      move {his} prescriptions to {value}
      make {value} {his} regular chemist
    ask: |
      Which pharmacy {does} {who} use?
      Where {does} {who} collect prescriptions?
      Where {does} {who} get {his} medication?
      Which chemist {does} {who} go to?
      Which shop hands over {whose} pills?
    ask_past: |
      Which pharmacy {was} {who} using on {date}?
      Where {was} {who} getting {his} medication as of {date}?
    requests: |
      {fact}. Can someone else do the collecting? >> Usually, if they can confirm the address. Some items need proof of identity.
      {fact}. How early should refills be ordered? >> About a week before running out. Allow longer around public holidays.
  village:
    values: changing
    say: |
      {who} live{s} in [the village of |]{value}
      {whose} home is in {value}
      {who} {has} a {value} address, just off the green
      {who} {is} a resident of {value}
      {whose} house is on the edge of {value}
      {who} come{s} home to {value} village every night
    change: |
      {who} {has} moved house to {value}
      {who} {has} just relocated to {value}
      the removal van has taken everything to {whose} new place in {value}
      {who} {has} upped sticks and settled in {value}
    plan: |
      move house to {value}
      settle in the village of {value}
    ask: |
      Where {does} {who} live?
      Which village is home for {whom}?
      What place goes on {whose} postal address?
      Whereabouts {is} {who} residing?
      Where {is} {who} based these days, home-wise?
    ask_past: |
      Where {was} {who} living on {date}?
      Which village was {whose} home on {date}?
    requests: |
      {fact}. How do I check the buses there? >> The county's journey planner is most reliable. Rural timetables thin out on Sundays.
      {fact}. Who deals with potholes there? >> The county council, through its online form. A photo and a landmark speed things up.
  tv_series:
    values: frequent
    say: |
      {who} {is} watching a series called {value}
      {who} {is} bingeing {value}, three episodes a night
      {whose} evenings go to a TV drama called {value}
      {who} {is} halfway through the {value} box set
      {who} {is} glued to {value} on the telly
      {who} {is} streaming season two of {value}
    change: |
      {who} {has} finished {his} last series and started {value}
      {whose} new box set is {value}
      {who} {has} moved on to bingeing {value}
      {value} has taken over {whose} telly time
      {who} {is} now two episodes into a different TV drama, {value}
    plan: |
      start watching a series called {value}
      binge the {value} box set
    ask: |
      What series {is} {who} watching [at the moment|these days]?
      Which TV show {is} {who} following?
      What programme {is} {who} hooked on right now?
      What's on {whose} television lately?
      Which box set {has} {who} got on the go?
    ask_past: |
      What series {was} {who} watching on {date}?
      Which television programme {was} {who} following on {date}?
    requests: |
      {fact}. How does one dodge spoilers? >> Mute the title everywhere and skip trailers. Cast interviews are the worst offenders.
      {fact}. Why is it so hard to stop at one? >> Cliffhangers and autoplay. Turn the latter off. Stopping mid-episode works oddly well.
  podcast:
    values: frequent
    say: |
      {who} {is} listening to a podcast called {value}
      {who} {has} the {value} hosts chatting in {his} earbuds daily
      {whose} commute listening is the {value} pod
      {who} {is} getting through the {value} podcast's back catalogue
      {who} wash{es} up to an audio show called {value}
      {whose} headphones are given over to the {value} interviews
    change: |
      {who} {has} switched podcasts to {value}
      {whose} new commute listening is the {value} pod
      {who} dropped {his} last audio show for {value}
      the {value} hosts have replaced the old lot in {whose} earbuds
    plan: |
      start on a podcast called {value}
      switch {his} listening to the {value} pod
    ask: |
      Which podcast {is} {who} into [at the moment|just now]?
      What {is} {who} listening to these days?
      Which audio show {is} {who} following?
      What spoken-word feed {does} {who} tune in to?
      Which podcast has {whose} ear lately?
    ask_past: |
      Which podcast {was} {who} into on {date}?
      What spoken-word feed {was} {who} listening to on {date}?
    requests: |
      {fact}. Does double speed hurt recall? >> A little. One and a quarter is comfortable. Trimming silences saves time too.
      {fact}. Will that eat much data? >> Roughly fifty megabytes an hour. Downloading at home avoids it altogether.
  video_game:
    values: frequent
    say: |
      {who} {is} playing a video game called {value}
      {who} {is} stuck on a boss fight in {value}
      {whose} console runs {value} every night
      {who} {is} forty hours into the {value} campaign
      {who} {is} levelling up a wizard in {value}
      {who} keep{s} picking up the controller for more {value}
    change: |
      {who} {has} moved on to a new video game, {value}
      {value} has replaced everything else on {whose} console
      {who} beat the last final boss and {has} installed {value}
      {whose} controller time now all goes to {value}
    plan: |
      start a video game called {value}
      install {value} on {his} console
    ask: |
      Which video game {is} {who} playing [now|these days]?
      What's on {whose} console at the moment?
      What {is} {who} gaming on lately, title-wise?
      Which computer game {is} {who} hooked on?
      What title would {who} load up on the PlayStation tonight?
    ask_past: |
      Which video game {was} {who} playing on {date}?
      What title was in {whose} PlayStation on {date}?
    requests: |
      {fact}. Any advice for sore thumbs? >> A looser grip, and a break every hour. Remapping the busiest button helps too.
      {fact}. Are walkthroughs cheating? >> Hardly. Hint-only guides keep the fun in. Give it twenty minutes, then peek.
  coffee_beans:
    values: frequent
    say: |
      {who} {is} drinking a coffee called {value}
      {who} grind{s} {value} beans every morning
      {whose} cafetiere is filled with {value}
      {who} {has} a bag of {value} dark roast on the go
      {who} make{s} {his} espresso with the {value} blend
      {whose} morning flat white is brewed from {value}
    change: |
      {who} {has} switched coffee to {value}
      {who} finished the old beans and opened a bag of {value}
      {whose} cafetiere gets {value} now instead
      {who} {has} gone over to the {value} espresso blend
    plan: |
      switch to {value} coffee
      start grinding {value} beans
    ask: |
      Which coffee {is} {who} drinking [at the moment|these days]?
      What beans {is} {who} using?
      Which brand gives {whom} {his} caffeine fix at home?
      Which brand would {who} make an americano from right now?
      Which roast {is} {who} on lately?
    ask_past: |
      Which coffee {was} {who} drinking on {date}?
      What brand gave {whom} {his} caffeine fix on {date}?
    requests: |
      {fact}. Fridge or cupboard for storage? >> Cupboard, in something airtight. The fridge adds damp and stray smells.
      {fact}. How hot should the water be? >> Just off the boil, around 94 degrees. Waiting half a minute gets it about right.
  piano_piece:
    values: frequent
    say: |
      {who} {is} learning a piano piece called {value}
      {who} {is} practising the {value} sonata
      the score open on {whose} upright is {value}
      {who} {is} wrestling with the left hand of the {value} nocturne
      {who} {is} picking through the {value} waltz at the keyboard
      {whose} daily half hour at the keys goes on the {value} prelude
    change: |
      {who} {has} moved on to a new piano piece, {value}
      {who} {has} put the last sonata away and begun {value}
      the new score on {whose} upright is {value}
      {whose} keyboard practice has shifted to the {value} nocturne
    plan: |
      learn a piano piece called {value}
      tackle the {value} sonata
    ask: |
      Which piano piece {is} {who} learning?
      What music {is} {who} practising [now|at the moment]?
      Which composition {is} {who} trying to master?
      What tune {is} {who} studying on the ivories?
      What's on {whose} music stand these days?
    ask_past: |
      Which piano piece {was} {who} learning on {date}?
      What composition {was} {who} practising on {date}?
    requests: |
      {fact}. How are fast runs best drilled? >> Slowly, hands apart, a few notes at a time. Speed up only after three clean goes.
      {fact}. Does a metronome really help? >> Yes. It shows exactly where the rushing is. Set it slower than feels necessary.
  foster_cat:
    values: frequent
    say: |
      {who} {is} fostering a cat called {value}
      {who} {has} a rescue tabby, {value}, staying until adoption
      the shelter has placed a kitten named {value} with {whom}
      {who} {is} housing a stray tomcat called {value} for the rescue
      {whose} temporary moggy is {value}
      a shelter cat named {value} is camped on {whose} sofa
    change: |
      {whose} new foster cat is {value}
      the shelter swapped {whose} last kitten for one named {value}
      {whose} last moggy got adopted and a tabby, {value}, has arrived
      {who} handed one stray back and took in a tomcat called {value}
    plan: |
      foster a cat called {value}
      take in a shelter kitten named {value}
    ask: |
      Which cat {is} {who} fostering [now|at the moment]?
      What's {whose} current feline guest called?
      Which rescue animal {is} {who} looking after?
      What's the name of the homeless pet in {whose} care?
      Who is {whose} foster cat these days?
    ask_past: |
      Which cat {was} {who} fostering on {date}?
      Who was {whose} feline guest on {date}?
    requests: |
      {fact}. Is hiding all day normal? >> Quite normal. A quiet room and routine help. Ring the shelter if food goes untouched.
      {fact}. Which flowers are unsafe? >> Lilies above all. Even the pollen is dangerous. Roses and sunflowers are safer choices.
  work_project:
    values: frequent
    say: |
      {whose} project at work is called {value}
      {who} {is} assigned to Project {value}
      all {whose} office hours are booked to the {value} rollout
      {who} {is} chasing deadlines on an initiative codenamed {value}
      {whose} timesheet is one long line of Project {value}
      {who} {is} running the {value} workstream at the office
    change: |
      {who} {has} been moved onto Project {value}
      {whose} new assignment at the office is codenamed {value}
      {who} wrapped up the last rollout and now lead{s} {value}
      {whose} timesheet has switched over to Project {value}
    plan: |
      transfer onto Project {value}
      lead the {value} rollout at the office
    ask: |
      Which project {is} {who} on [at work|at the moment]?
      What's {whose} current assignment called?
      What {is} {who} busy delivering professionally?
      Which initiative takes up {whose} working day?
      What's the codename of the thing {whose} manager has {him} on?
    ask_past: |
      Which project {was} {who} on as of {date}?
      What {was} {who} busy delivering professionally on {date}?
    requests: |
      {fact}. What goes in a status update? >> What's done, what's next and what's blocked. Put anything that needs a decision first.
      {fact}. Any tips for shorter meetings? >> Send the decision needed the day before. Booking twenty-five minutes helps as well.
  lunch_spot:
    values: frequent
    say: |
      {who} buy{s} lunch at {value} every weekday
      {whose} midday sandwich comes from {value}
      {who} queue{s} for soup at {value} at one o'clock daily
      {whose} regular lunch spot is {value}
      {who} grab{s} a wrap from the {value} deli each noon
      {who} spend{s} {his} midday break eating at {value}
    change: |
      {whose} new lunch spot is {value}
      {who} now get{s} {his} midday sandwich from {value} instead
      {who} {has} deserted {his} usual noon deli for {value}
      {whose} one o'clock soup habit has moved to {value}
    plan: |
      start buying lunch at {value}
      get {his} midday sandwich from {value}
    ask: |
      Where {does} {who} get lunch [these days|at the moment]?
      Where {does} {who} eat in the middle of the day?
      Which cafe feeds {whom} on weekdays?
      What's {whose} usual place for a midday meal?
      Where would someone find {whom} at lunchtime?
    ask_past: |
      What was {whose} regular lunch spot on {date}?
      Which cafe was feeding {whom} on weekdays as of {date}?
    requests: |
      {fact}. What's that a year, at six pounds a go? >> About 1,400 pounds, allowing for holidays. One packed day a week saves nearly 300.
      {fact}. What stops the afternoon slump? >> More protein, and ten minutes' walk after. A smaller portion of bread helps too.
  scent:
    values: frequent
    say: |
      {who} wear{s} a fragrance called {value}
      {whose} everyday scent is {value}
      {who} dab{s} {value} on {his} wrists each morning
      {who} {is} using up a bottle of {value} eau de toilette
      {who} spritz{es} on {value} before going out
      {whose} scarves all smell of {his} {value} cologne
    change: |
      {who} {has} changed fragrance to {value}
      {whose} new scent is {value}
      {who} emptied the old cologne and {has} opened {value}
      {who} now dab{s} {value} on {his} wrists instead
    plan: |
      start wearing a fragrance called {value}
      switch to {value} cologne
    ask: |
      Which fragrance {does} {who} wear [now|these days]?
      What perfume {is} {who} using?
      What's {whose} current scent?
      What {does} {who} put on to smell nice?
      Which perfume would {who} reach for today?
    ask_past: |
      Which fragrance {was} {who} wearing on {date}?
      What perfume {was} {who} using on {date}?
    requests: |
      {fact}. How can it be made to last? >> Moisturise first, and skip the rubbing. Keep the bottle away from heat and light.
      {fact}. Is that allowed in hand luggage? >> Yes, up to a hundred millilitres. It may need to go in a clear bag.
  charities:
    values: several
    say: |
      one of the charities {who} support{s} is {value}
      {who} donate{s} to {value} every month
      {who} {has} a monthly fiver going to the {value} appeal
      {who} shake{s} a collecting tin for {value} each spring
      {value} is among the good causes {who} give{s} to
      {who} {is} a regular donor to the {value} Trust
    plan: |
      start donating to {value}
      back a charity called {value}
    ask: |
      Which charities {does} {who} support?
      List all the causes {who} give{s} to.
      Which non-profits benefit from {whose} generosity?
      Who are all the recipients of {whose} philanthropy?
      Which organisations {does} {who} donate to or raise funds for?
    requests: |
      {fact}. How does Gift Aid work? >> It adds a quarter to a taxpayer's gift. It only takes one short declaration.
      {fact}. Can I see how the money's spent? >> Yes, in the annual report on the register. Compare a few years to get a fair picture.
  magazines:
    values: several
    say: |
      {who} subscribe{s} to {value} magazine
      each issue of {value} drops through {whose} letterbox
      one of {whose} magazine subscriptions is {value}
      {who} get{s} a glossy called {value} by post
      {who} {is} on the paid mailing list for {value} Quarterly
      {who} take{s} the monthly {value} and read{s} it cover to cover
    plan: |
      subscribe to {value} magazine
      have a glossy called {value} delivered
    ask: |
      Which magazines {does} {who} subscribe to?
      What periodicals {does} {who} receive?
      List every publication that {who} get{s} regularly.
      What are all of {whose} magazine subscriptions?
      Which print titles {is} {who} signed up for?
    requests: |
      {fact}. Who would want the back copies? >> Waiting rooms and art teachers, usually. Complete runs sometimes sell online.
      {fact}. Are renewals negotiable? >> Often. Ask for the newcomers' rate. The best offers come just before it lapses.
  board_games:
    values: several
    say: |
      {who} own{s} a board game called {value}
      {who} {has} {value} on {his} shelf of tabletop boxes
      {whose} cupboard of board games includes {value}
      {who} keep{s} a set of {value}, dice and counters intact
      {who} bring{s} {his} own copy of {value} to tabletop nights
      one of {whose} dice-and-meeple boxes is {value}
    plan: |
      buy a board game called {value}
      add {value} to {his} tabletop shelf
    ask: |
      Which board games {does} {who} own?
      What's in {whose} tabletop collection?
      List all the board games {who} {has}.
      What could {who} get out for four people to play round a table?
      Which titles could {who} lend to a board gaming club?
    requests: |
      {fact}. How are rules best taught? >> Goal first, then one open practice round. Leave the exceptions until they come up.
      {fact}. Can lost bits be replaced? >> Publishers often post spares for free. Send them a photo of what's missing.
  languages:
    values: several
    say: |
      {who} speak{s} {value} [fluently|pretty well]
      one of {whose} foreign languages is {value}
      {who} can hold a conversation in {value}
      {who} {is} fluent enough in {value} to argue with waiters
      {who} can interpret between English and {value}
      {who} {has} a good command of {value}, grammar and all
    plan: |
      learn to speak {value}
      become fluent in {value}
    ask: |
      Which foreign languages {does} {who} speak?
      What tongues {does} {who} know besides English?
      List every foreign language {who} {is} fluent in.
      What could {who} translate from?
      Apart from English, what can {who} chat in?
    requests: |
      {fact}. How does that go on a CV? >> Under skills, with a level such as B2. Mention any certificates alongside it.
      {fact}. What keeps it from going rusty? >> Ten minutes of real talk, most days. Radio in the background helps as well.
  races:
    values: several
    say: |
      {who} {has} run the {value} [half marathon|marathon]
      {who} {has} a finisher's medal from the {value} 10K
      one of the races {who} {has} completed is the {value}
      {who} once limped over the line at the {value} marathon
      {who} jogged all thirteen miles of the {value} Half
      {who} once clocked under an hour at the {value} 10K
    plan: |
      run the {value} marathon
      enter the {value} 10K
    ask: |
      Which races {has} {who} run?
      List all the running events {who} {has} completed.
      What athletics events {has} {who} taken part in?
      Which long-distance contests {has} {who} finished?
      In which events {has} {who} raced on foot?
    requests: |
      {fact}. Would the times be online? >> Usually, on the organiser's results page. Search by surname and year.
      {fact}. How long does recovery take? >> Roughly an easy day for each mile. Walking and sleep do the most good.
  drug_allergies:
    values: several
    say: |
      {who} {is} allergic to a medicine called {value}
      the antibiotic {value} brings {whom} out in hives
      {who} swell{s} up if given the painkiller {value}
      {whose} medical alert bracelet lists the drug {value}
      {who} get{s} a nasty rash from {value} capsules
      one of {whose} drug allergies is {value}
    plan: |
      take an allergy test for a drug called {value}
    ask: |
      Which medicines {is} {who} allergic to?
      What are all of {whose} drug allergies?
      What should a doctor avoid prescribing for {whom}?
      Which medications {does} {who} react badly to?
      List the treatments that are unsafe for {whom}.
    requests: |
      {fact}. Who needs telling? >> Every doctor, dentist and pharmacist involved. Ask for it to go on the record each time.
      {fact}. What signs mean an emergency? >> Wheezing, faintness or a swollen throat. Call an ambulance straight away for those.
  tomatoes:
    values: several
    say: |
      {who} grow{s} {value} tomatoes
      one of the tomato varieties {who} raise{s} is {value}
      {who} {has} a row of {value} beefsteak tomatoes in the greenhouse
      {who} make{s} passata from {his} own {value} plants
      {whose} grow bags include a cherry tomato called {value}
      {who} sow{s} {value} tomato seeds every March
    plan: |
      grow {value} tomatoes
      sow a plum tomato called {value}
    ask: |
      Which tomatoes {does} {who} grow?
      List all {whose} tomato varieties.
      What kinds of tomato {does} {who} cultivate?
      Which cultivars of the red salad fruit {does} {who} harvest?
      What sorts of tomato come out of {whose} garden?
    requests: |
      {fact}. Why would the skins split? >> Uneven watering. Little and often is the cure. Picking just before full ripeness helps.
      {fact}. When should feeding start? >> Once the first truss has set, then weekly. Use something high in potash.
  godchildren:
    values: several
    say: |
      one of {whose} godchildren is {value}
      {who} {has} a [goddaughter|godson] called {value}
      {who} stood at the font as sponsor for baby {value}
      {who} {is} a godparent to little {value}
      {who} made the godparent's vows at the christening of {value}
      {who} promised at the baptism to watch over young {value}
    plan: |
      become a godparent to a baby called {value}
    ask: |
      Who are {whose} godchildren?
      Which children {is} {who} a godparent to?
      Name all {whose} godsons and goddaughters.
      Which kids {has} {who} sponsored in church?
      At whose christenings did {who} take on a formal role?
    requests: |
      {fact}. Does that carry legal duties? >> None. Guardianship has to go in a will. The rest is a matter of showing up.
      {fact}. What's a keepsake that lasts? >> An inscribed book, added to each birthday. Letters to open at eighteen are lovely too.
  castles:
    values: several
    say: |
      {who} {has} visited {value} Castle
      {who} {has} walked the battlements at {value}
      {who} once toured the keep and dungeons of {value}
      one of the castles {who} {has} ticked off is {value}
      {who} {has} a photo of {his} day out on the {value} drawbridge
      {who} once climbed every turret of the fortress at {value}
    plan: |
      visit {value} Castle
      tour the fortress at {value}
    ask: |
      Which castles {has} {who} visited?
      List every castle {who} {has} been to.
      What medieval strongholds {has} {who} looked round?
      Which old fortifications {has} {who} explored?
      What fortresses {has} {who} seen in person?
    requests: |
      {fact}. Why are the stairs always spiral? >> They save space inside thick walls. They were easy to guard as well.
      {fact}. How were such places heated? >> Badly, with big hearths and wall hangings. Smaller rooms were much the cosiest.
  cleaner:
    values: person
    called: |
      {whose} cleaner
    say: |
      {whose} cleaner is [called |]{value}
      {who} pay{s} {value} to hoover and mop on Fridays
      {who} {has} {value} in weekly to do the housework
      {whose} floors and bathroom get scrubbed by {value}
      {who} leave{s} a key out for {value}, who does the dusting
      {value} comes to clean for {whom} once a week
    change: |
      {who} {has} a new cleaner, {value}
      {value} has taken over {whose} hoovering and mopping
      {who} now pay{s} {value} to do the housework instead
      {who} replaced {his} old home help with {value}
    plan: |
      hire a cleaner called {value}
      pay {value} to do the housework
    ask: |
      Who is {whose} cleaner?
      Who does {whose} housework?
      Who keeps {whose} place spick and span?
      Who {does} {who} employ for domestic chores?
      Who vacuums for {whom}?
    ask_past: |
      Who was {whose} cleaner on {date}?
      Who was handling {whose} domestic chores on {date}?
    requests: |
      {fact}. Who normally buys the products? >> The household, unless it's through an agency. Agree a list so that nothing runs out.
      {fact}. Is a Christmas bonus usual? >> Yes, about one visit's pay. A card with it is always appreciated.
  accountant:
    values: person
    called: |
      {whose} accountant
    say: |
      {whose} accountant is [called |]{value}
      {who} {has} {his} tax return done by {value}
      {who} hand{s} {his} receipts to {value} to balance the books
      {value} does {whose} bookkeeping
      {who} rel{ies} on {value} to deal with the Revenue
      {whose} self-assessment is filed by {value}
    change: |
      {who} {has} changed accountants to {value}
      {value} has taken over {whose} bookkeeping
      {whose} tax return is now in the hands of someone new, {value}
      {who} now {has} {value} filing {his} self-assessment instead
    plan: |
      hire an accountant called {value}
      hand {his} tax return to {value}
    ask: |
      Who is {whose} accountant?
      Who does {whose} taxes?
      Who crunches {whose} numbers at the financial year end?
      Which professional declares {whose} income?
      Who keeps {whose} ledgers straight?
    ask_past: |
      Who was {whose} accountant on {date}?
      Who was responsible for {whose} taxes on {date}?
    requests: |
      {fact}. How long must records be kept? >> Six years is the safe rule. Clear scans are generally accepted.
      {fact}. Fixed fee or hourly? >> Fixed, if the affairs are simple. Get what's included in writing.
  physio:
    values: person
    called: |
      {whose} physio
    say: |
      {whose} physio is [called |]{value}
      {who} see{s} {value} for rehab on {his} knee
      {value} treats {whose} stiff shoulder every fortnight
      {who} get{s} {his} back loosened up by {value}
      {who} follow{s} the rehab stretches set by {value}
      {who} go{es} to {value} for physiotherapy
    change: |
      {who} {has} a new physio, {value}
      {value} has taken over {whose} knee rehab
      {who} now take{s} {his} bad back to {value} instead
      {who} {has} been transferred to {value} for physiotherapy
    plan: |
      switch to a physio called {value}
      see {value} for knee rehab
    ask: |
      Who is {whose} physio?
      Who treats {whose} aches and sprains?
      Which therapist looks after {whose} joints and muscles?
      Who {does} {who} see for physiotherapy?
      Who is helping {whom} recover from injury?
    ask_past: |
      Who was {whose} physio on {date}?
      Who was looking after {whose} joints and muscles on {date}?
    requests: |
      {fact}. Is soreness afterwards normal? >> For a day or two. Sharp pain needs reporting. Gentle movement usually eases it.
      {fact}. Ice or heat between visits? >> Ice for swelling, heat for stiffness. Fifteen minutes at a time is plenty.
  lodger:
    values: person
    shares: [village, energy_supplier, cleaner, neighbour]
    called: |
      {whose} lodger
    say: |
      {whose} lodger is [called |]{value}
      {who} rent{s} out {his} spare room to {value}
      {value} pays {whom} for the attic bedroom
      {who} {has} a paying house guest named {value}
      {whose} back bedroom is let to {value}
      {who} charge{s} {value} monthly for bed and board
    change: |
      {who} {has} a new lodger, {value}
      {value} has taken over {whose} spare room from the last tenant
      {whose} back bedroom has been re-let to {value}
      {whose} paying guest left and {value} has moved in
    plan: |
      take in a lodger called {value}
      let {his} spare room to {value}
    ask: |
      Who is {whose} lodger?
      Who rents {whose} spare room?
      Who is the tenant under {whose} roof?
      Who {is} {who} the live-in landlord of?
      Who lodges with {whom}?
    ask_past: |
      Who was {whose} lodger on {date}?
      Who was the tenant under {whose} roof on {date}?
    requests: |
      {fact}. Is a written agreement needed? >> It's wise. Cover notice, bills and visitors. One signed page each is enough.
      {fact}. Should the insurer be told? >> Yes, or a claim could be refused. It rarely changes the premium much.
  babysitter:
    values: person
    called: |
      {whose} babysitter
    say: |
      {whose} babysitter is [called |]{value}
      {value} minds {whose} kids on evenings out
      {who} leave{s} the children with {value} on date nights
      {who} pay{s} {value} to do the little ones' bedtime on Saturdays
      {whose} go-to sitter is {value}
      {who} book{s} {value} whenever the kids need watching
    change: |
      {who} {has} a new babysitter, {value}
      {value} has taken over minding {whose} kids
      {who} now leave{s} the children with {value} instead
      {whose} old sitter has been replaced by {value}
    plan: |
      take on a babysitter called {value}
      have {value} mind the kids
    ask: |
      Who is {whose} babysitter?
      Who looks after {whose} children when {he} {is} out?
      Who {does} {who} use for childcare?
      Who babysits for {whom}?
      Who stays in with {whose} youngsters?
    ask_past: |
      Who was {whose} babysitter on {date}?
      Who {was} {who} using for childcare as of {date}?
    requests: |
      {fact}. What should be left on the fridge? >> Contact numbers, allergies and bedtimes. Add where the torch and plasters are.
      {fact}. Does the rate rise after midnight? >> Commonly, yes, plus a ride home. Agree it beforehand to avoid awkwardness.
  tennis_partner:
    values: person
    called: |
      {whose} tennis partner
    say: |
      {whose} tennis partner is {value}
      {who} play{s} doubles alongside {value}
      {who} share{s} {his} side of the net with {value}
      {who} {is} paired with {value} in the lawn tennis league
      {value} covers the baseline while {who} volley{s}
      {who} team{s} up with {value} for three sets every Sunday
    change: |
      {who} {has} a new tennis partner, {value}
      {who} now play{s} doubles with {value} instead
      {value} has taken over the other half of {whose} side of the net
      the doubles league has reshuffled and paired {whom} with {value}
    plan: |
      pair up with {value} for tennis
      play doubles with {value}
    ask: |
      Who is {whose} tennis partner?
      Who {does} {who} play doubles with?
      Who is {whose} teammate on court?
      Who swings a racket beside {whom}?
      Who {does} {who} go on court with?
    ask_past: |
      Who was {whose} tennis partner on {date}?
      Who was {whose} teammate on court as of {date}?
    requests: |
      {fact}. Who takes balls down the middle? >> Whoever has the forehand there. Calling early saves a lot of clashes.
      {fact}. Who should serve first? >> The steadier server, sun permitting. An early hold settles the nerves.
  mentor:
    values: person
    called: |
      {whose} mentor
    say: |
      {whose} mentor is [called |]{value}
      {who} get{s} career advice from {value} once a month
      {value} has {whom} as a protege
      {who} {is} being mentored by {value}
      {who} talk{s} promotion tactics with {his} guide, {value}
      {who} {is} under the professional wing of {value}
    change: |
      {who} {has} a new mentor, {value}
      {value} has taken over guiding {whose} career
      {who} now get{s} {his} career advice from {value} instead
      the mentoring scheme has rematched {whom} with {value}
    plan: |
      take {value} as {his} mentor
      start going to {value} for career advice
    ask: |
      Who is {whose} mentor?
      Who advises {whom} on {his} career?
      Which senior figure helps {whom} get ahead?
      Who coaches {whom} on {his} professional development?
      Who {is} {who} the mentee of?
    ask_past: |
      Who was {whose} mentor on {date}?
      Which senior figure was helping {whom} get ahead on {date}?
    requests: |
      {fact}. What makes those chats useful? >> Bringing one real decision each time. Send a line ahead to set the topic.
      {fact}. What's a good way to say thanks? >> Report back on what came of the advice. People rarely hear how things turned out.
  neighbour:
    values: person
    shares: [village]
    called: |
      {whose} next-door neighbour
    say: |
      {whose} next-door neighbour is {value}
      {who} share{s} a garden fence with {value}
      {value} lives on the other side of {whose} party wall
      the house adjoining {whose} own belongs to {value}
      {value} from next door takes in {whose} parcels
      {who} {has} {value} in the other half of the semi
    change: |
      {who} {has} a new next-door neighbour, {value}
      the other side of {whose} party wall has a new occupant, {value}
      {who} now share{s} a garden fence with {value} instead
      {value} has just moved in next door to {whom}
    plan: |
      move in next door to {value}
    ask: |
      Who is {whose} next-door neighbour?
      Who lives beside {whom}?
      Who occupies the property adjacent to {whose} home?
      Who is {whose} nearest neighbour?
      Who would {who} chat to over the hedge?
    ask_past: |
      Who was {whose} next-door neighbour on {date}?
      Who occupied the property adjacent to {whose} home on {date}?
    requests: |
      {fact}. Who trims overhanging branches? >> Either side may, as far as the boundary. A friendly word first keeps the peace.
      {fact}. Is swapping spare keys sensible? >> Very, as long as they're unlabelled. It's far cheaper than a locksmith.
  pottery_teacher:
    values: person
    called: |
      {whose} pottery teacher
    say: |
      {whose} pottery teacher is {value}
      {who} {is} learning to throw pots from {value}
      {value} takes {whose} Wednesday ceramics class
      {who} {is} being shown how to centre clay by {value}
      {who} stud{ies} glazing and firing under {value}
      {whose} wobbly bowls are made under the eye of {his} tutor, {value}
    change: |
      {who} {has} a new pottery teacher, {value}
      {value} has taken over {whose} ceramics class
      {who} {is} now learning to throw pots from {value} instead
      {whose} clay lessons have passed to a different tutor, {value}
    plan: |
      take pottery lessons from {value}
      study ceramics under {value}
    ask: |
      Who is {whose} pottery teacher?
      Who teaches {whom} ceramics?
      Who instructs {whom} at the potter's wheel?
      Who is training {whom} to make stoneware?
      Who runs the clay sessions {who} attend{s}?
    ask_past: |
      Who was {whose} pottery teacher on {date}?
      Who was instructing {whom} in ceramics on {date}?
    requests: |
      {fact}. Why do things crack in the kiln? >> Mostly uneven thickness or hurried drying. Dry them slowly under loose plastic.
      {fact}. What's best to wear? >> Old clothes, short nails and bare wrists. Bring a towel, as it gets everywhere.
topics:
  stains:
    things: linen tablecloth, white shirt, cotton duvet cover, favourite pair of chinos
    turns: |
      I've managed to get [red wine|blackcurrant|beetroot] all over my {thing}, and I only noticed this morning. Is it a lost cause?
      Probably not. Run cold water through from the back, work in a little washing-up liquid, then soak it for a few hours in oxygen bleach if the label allows. Keep it away from heat until the mark has gone, because heat sets it.
      {who} swears by pouring salt on everything. Is there anything in that, or is it just folklore?
      Salt draws up some liquid while the spill is wet, so it isn't useless, but it does nothing for a dry mark. Blotting with a clean cloth works as well and makes less mess.
      There's still a faint shadow after one wash. Do I go again?
      Yes, repeat the soak before trying anything harsher. Two or three gentle rounds usually beat one fierce one, and drying it in sunlight will fade whatever is left.
  drains:
    things: kitchen sink, shower tray, bathroom basin, bath
    turns: |
      The {thing} is taking [ages|about ten minutes] to empty and it's started to gurgle. What can I try before paying somebody?
      Start with a plunger: block the overflow with a wet cloth, leave a little water standing and give it a dozen firm strokes. If that fails, put a bowl underneath and clean out the trap, which is where most blockages sit.
      Are those bottles of chemical unblocker any good? They look fairly terrifying.
      They can shift grease and hair, but they're caustic, and if they fail you have a pipe full of something dangerous to dismantle. A cheap flexible snake is safer and can be used again.
      And how do I stop it coming back in a month?
      Fit a mesh strainer, empty it often, and flush the pipe with plenty of hot water once a week. Most clogs build slowly, so a small habit is enough.
  sleep:
    things: three, four, half past four, five
    turns: |
      I keep waking at {thing} in the morning, completely alert, and then I'm useless by [teatime|mid-afternoon]. Any idea what's going on?
      Sleep is lighter in the second half of the night, so stress, alcohol or a warm room can tip you awake. Keep one getting-up time all week, and if you've lain there twenty minutes, sit somewhere dim until you're drowsy. See a doctor if it drags on.
      Would a nap help, or does that make the next night worse?
      A short one is fine. Keep it to twenty minutes and take it early in the afternoon. Longer or later naps use up the tiredness you need at bedtime.
      I do tend to check the time whenever I wake. Bad idea?
      It usually starts the arithmetic about how few hours are left, which wakes you further. Turn the clock to the wall and trust the alarm.
  speech:
    things: retirement do, fortieth birthday, leaving party, housewarming
    turns: |
      I've been asked to say a few words at a {thing}, and I [hate|dread] speaking in public. How do I put something together?
      Aim for three minutes. Say who you are, tell one specific anecdote that shows what the person is like, add a sincere sentence about why they matter, and raise a glass. One good moment beats a tour of their whole life.
      {who} reckons I should learn it by heart. I'm scared of going blank, though.
      Learn only the first and last lines, and put prompts for the middle on a card. You'll look up at the moments that count and still have something to hold on to.
      What do I do about my hands shaking?
      Use stiff card, since paper magnifies a tremor, and put your drink down until the toast. A long breath out before you begin helps more than you'd expect.
  leftovers:
    things: half a cabbage, some cold potatoes, a bowl of roast veg, two sad leeks
    turns: |
      All I've got in is {thing}, a few eggs and the end of some cheese. I really don't want to go to the shop. What's for [dinner|tea]?
      A frittata. Slice the vegetables and fry them until the edges brown, pour over the beaten eggs with plenty of pepper, and cook gently until nearly set. Scatter the cheese on top and finish it under the grill for a couple of minutes.
      Will it keep until tomorrow if I don't finish it?
      Yes. Cool it quickly, cover it and refrigerate it, and it's good for two days. It's arguably nicer cold, with something sharp such as pickle beside it.
      Everything I cook tastes a bit flat. What am I missing?
      Usually salt or acid. Season in small amounts as you go, then add a squeeze of lemon or a few drops of vinegar at the end and taste again.
  packing:
    things: four nights away, a week by the coast, a long weekend, ten days of train travel
    turns: |
      I'm trying to fit {thing} into one small bag, and the pile on the bed is already [twice|three times] its size. Help me be ruthless.
      Pick one colour scheme so that everything goes together, then allow three tops, two bottoms and one warm layer. Wear the bulkiest shoes. Anything you're taking just in case, and could buy there cheaply, stays at home.
      Is rolling really better than folding?
      For soft things it saves a little room and makes them easier to see. Fold anything structured and lay it on top. The real gain is from filling shoes and corners.
      What's the thing people most often forget?
      Chargers, because they're in use until the last minute. Put a note on the front door with that, your keys and anything that's still in the bathroom.
  houseplant:
    things: peace lily, rubber plant, spider plant, monstera
    turns: |
      My {thing} has gone yellow at the bottom and looks thoroughly [fed up|miserable]. I water it all the time, so what's its problem?
      The watering is the likely problem. Roots need air, and constantly wet compost rots them. Let the top few centimetres dry out, tip away anything standing in the saucer, and give it bright light out of direct sun.
      There are tiny black flies around it as well. Related?
      Yes, those are fungus gnats, which breed in damp compost. Drying it out breaks the cycle, and a layer of grit on the surface stops them laying again.
      How would I know when it wants a bigger pot?
      Look for roots coming through the holes, or water running straight out. Go up only one size, ideally in spring, as a huge pot stays wet for too long.
  slow_laptop:
    things: laptop, old desktop, family computer
    turns: |
      The {thing} takes [five|ten] minutes to get going and the fan sounds like a hairdryer. Do I need a new one, or can it be rescued?
      Often it can. Switch off the programs that launch at start-up, make sure a fifth of the disk is free, and clear the dust from the vents. If it still has a spinning hard drive, swapping in a solid-state one transforms it.
      I do keep about sixty tabs open. Is that part of it?
      It won't be helping, as each one holds on to memory. Bookmark the lot into a folder and close them. You'll find you go back to about three.
      What should I back up before I fiddle with anything?
      Documents, photos and anything else you couldn't download again. Copy them to an external drive, then open a few from there to be sure the copy worked.
  complaint:
    things: toaster, sofa, raincoat, vacuum cleaner
    turns: |
      The {thing} I bought [six weeks|two months] ago is already falling apart, and the shop keeps fobbing me off. How do I word a complaint?
      Keep it short and factual. Give the date, the price and the fault, attach the receipt and a photo, and say exactly what you want done. Set a deadline of fourteen days and ask for the answer in writing.
      They're telling me to take it up with the manufacturer. Can they do that?
      Generally your contract is with the seller, so it's theirs to put right. A maker's guarantee is an extra that you may choose to use. Say so politely and repeat your request.
      {who} thinks I should just make a fuss online. Would that be quicker?
      Sometimes, but send the formal letter first so there's a record. If you do post, stick to what happened and leave out your order details.
  painting:
    things: bedroom, landing, kitchen, box room
    turns: |
      I want to paint the {thing} this weekend. It gets hardly any daylight and everything looks [grey|dingy] in there. What sort of colour would work?
      Go for something with a warm undertone, such as cream, soft ochre or a pinkish stone. Brilliant white turns grey in poor light. Paint samples on big sheets of paper and look at them on each wall, morning and evening.
      Do I honestly have to wash the walls first?
      A quick wipe with sugar soap is worth the twenty minutes. Paint grips badly on dust and grease, and that's where peeling and patchiness begin.
      What order do I do it all in?
      Ceiling, then walls, then woodwork. Brush the edges of one wall and roll it while they're still wet, so the two blend without a visible frame.
  budgeting:
    things: takeaways, little online orders, taxis, nights out
    turns: |
      I added up what went on {thing} last month and felt slightly [ill|faint]. How do I rein it in without living like a monk?
      Set a figure you can live with instead of banning it, and move that amount into a separate pot each week. When the pot is empty, you wait. Removing saved card details adds just enough friction to stop the automatic ones.
      I always abandon spreadsheets after a fortnight. Is there a lazier way?
      Automate it. Have bills and savings leave on payday, and treat the remainder as free to spend. Then there's only one number to watch.
      How big should a rainy-day fund be?
      Three to six months of essentials is the usual target, but one month already absorbs most surprises. Start there and keep it easy to reach.
  bread:
    things: white loaf, wholemeal loaf, focaccia, batch of rolls
    turns: |
      My {thing} came out like a [brick|doorstop] again. I followed the recipe to the letter, so where am I going wrong?
      Most likely it needed longer to rise. Recipe times assume a warm kitchen, so go by the dough: it should roughly double, and a gentle poke should spring back slowly. Check the date on the yeast, and resist adding extra flour.
      The dough's so sticky I can barely handle it. Is that right?
      Sticky is good. Leave it for twenty minutes after mixing, then fold it with wet hands a few times. It firms up by itself as the gluten develops.
      How do bakeries get that crackly crust?
      Steam. Heat a roasting tin on the bottom shelf and pour in a mug of hot water as the dough goes in. Let it cool on a rack before you cut it.
  night_sky:
    things: meteor shower, lunar eclipse, planetary line-up
    turns: |
      Apparently there's a {thing} coming up, and I'd like to actually see one for once. Do I need [any kit|a telescope]?
      Your eyes are enough. Find somewhere away from street lights with a wide view, check the timing and the cloud forecast, and allow twenty minutes to adjust to the dark. Take a reclining chair and more layers than seem reasonable.
      How do I tell a planet from a star?
      Stars twinkle, while planets mostly shine steadily. Planets also keep close to the path that the sun and moon take across the sky.
      I might drag {who} along. How do I keep a sceptic entertained?
      Bring something hot to drink and a pair of binoculars. The craters along the moon's shadow line win over nearly everybody within a minute.
  declining:
    things: weekend away, dinner party, committee meeting, barbecue
    turns: |
      I said yes to a {thing} and now I [really|badly] want to get out of it. How do I back out without telling a whopper?
      Do it soon and keep it brief. Thank them, say you've taken on too much and can't make it after all, and apologise once. A long explanation invites problem-solving, so offer another date only if you'd enjoy it.
      Is a text all right, or does it have to be a call?
      A text is fine for a group event with decent notice. Ring if it's small, close to the day, or if they've already spent money on your account.
      Why do I keep agreeing to things in the first place?
      Distant dates always look empty. Ask yourself whether you'd go if it were tomorrow, and get used to saying that you'll check and reply later.
  mould:
    things: bathroom ceiling, bedroom window frame, wall behind the wardrobe
    turns: |
      There are black speckles spreading across the {thing}. I wiped them off [in the autumn|a month ago] and they're back. What now?
      That's usually condensation on a cold surface. Clean it with a mould remover, wearing gloves, then deal with the moisture: air the room daily, keep a little background heat on and leave a gap behind furniture.
      Would a dehumidifier be worth it?
      Yes, particularly if you dry washing indoors. Aim for about fifty per cent humidity. A cheap gauge will tell you whether you need one before you spend anything.
      How can I tell whether it's actually a leak?
      Leaks tend to leave a brownish tide mark and get worse after rain. Condensation gives scattered black dots in corners and is worst in cold weather.
  photos:
    things: family prints, old slides, holiday negatives, loose snapshots
    turns: |
      I've inherited [three|four] crates of {thing} in no order whatsoever. I'd like to get them digitised, but I don't know where to begin.
      Sort before you scan. Make rough piles by decade, set aside the blurred ones and the duplicates, and start with the hundred you'd most hate to lose. Scan those at high resolution and keep copies in two places.
      Half of them have people in that I don't recognise. Any tricks?
      Show them to your oldest relatives soon, and record the conversation. Shop signs, clothes and printers' stamps help with dates when memory runs out.
      Where should the originals be kept afterwards?
      Somewhere cool, dry and dark, in acid-free boxes. Lofts and garages swing too much in temperature, so the bottom of a wardrobe is better.
  flat_pack:
    things: chest of drawers, bookcase, wardrobe, bedside table
    turns: |
      I've just built a flat-pack {thing} and it [wobbles|leans] alarmingly. There are also three screws left over. Should I be worried?
      Spares are normal, but compare them with the parts list. The wobble usually comes from the back panel, which keeps the frame square. Check that both diagonals measure the same, fix the back all round, and tighten every cam.
      One of the holes has stripped and the screw just spins.
      Pack it with matchsticks and wood glue, let that dry, and trim it flush. Then drive the screw in by hand, since a drill will chew through chipboard again.
      Is the wall strap really necessary?
      For anything tall or with drawers, yes. An open drawer shifts the weight forward surprisingly fast. Check for pipes and cables before drilling.
  crossword:
    things: cryptic crossword, weekend prize crossword, cryptic in the paper
    turns: |
      I had a go at the {thing} and got [one clue|two clues] in an hour. Is there a knack, or are some brains just built for it?
      There's a knack. Nearly every clue has a plain definition at one end, and the rest is a recipe for the same word. Ignore what the sentence seems to mean, and start by hunting for anagrams and hidden words.
      How do I spot an anagram?
      Look for a word that suggests disorder, such as broken, drunk or wild. Then count the letters beside it. If they match the answer's length, you've found one.
      {who} says looking up the answers is how you learn. True?
      Quite true, as long as you work out why each one fits. The same few dozen devices come round again and again, and you soon start recognising them.
  bird_feeder:
    things: seed feeder, peanut feeder, bird table
    turns: |
      I put up a {thing} [a week|ten days] ago and not a single bird has come. I'm starting to feel snubbed. What have I done wrong?
      Probably nothing, as they can take weeks to trust something new. Put it a couple of metres from a bush so that they have an escape route, offer sunflower hearts, and replace any food that has got damp.
      A squirrel's found it, naturally. Can anything stop them?
      A smooth pole with a cone baffle works, provided it's well away from anything they can leap from. Most other gadgets just give them a hobby.
      Does it need cleaning, or does the rain see to that?
      It needs a weekly scrub in hot soapy water, because dirty feeders spread disease. Let it dry fully, and move it now and then so the ground stays clean.
  procrastination:
    things: passport renewal, insurance claim, pile of paperwork, thank-you letter
    turns: |
      I've had the same {thing} on my list for [six weeks|two months]. It would take half an hour. Why can't I just do it?
      Usually there's a small unknown or a bit of dread hiding in it. Name the very first physical step, such as finding a pen or a reference number, and commit to five minutes only. Starting is the expensive part, and you'll often carry on.
      My list has about forty things on it, which doesn't help.
      Keep that as a store, and copy just three onto a card each morning. Anything that has survived for months can be scheduled, handed over or honestly dropped.
      Would it be silly to ask {who} to sit with me while I do it?
      Not at all. Having someone nearby, even doing their own thing, makes it much harder to wander off. Offer to return the favour.
  blisters:
    things: walking boots, smart shoes, new loafers
    turns: |
      My {thing} have rubbed my heels raw, and I need to wear them again on [Friday|Saturday]. Is there any way to make peace with them?
      Cover the sore spots with hydrocolloid plasters and leave those on. Meanwhile wear the shoes indoors for short spells with thick socks, and flex the heel with your hands. If your foot is lifting as you walk, add a heel grip.
      Should I pop a blister or leave it?
      Leave it if you can, since the skin is a sterile cover. If it bursts, wash it and dress it. Spreading redness or pus needs looking at.
      How do I avoid buying the wrong size next time?
      Shop late in the day, in the socks you'll really wear, and allow a thumb's width at the toe. Width may give a little, but length never does.
  quiz:
    things: geography, food and drink, science, history
    turns: |
      I've been roped into writing a {thing} round for a quiz. It's a [mixed|rowdy] crowd and I don't want blank faces. How hard should it be?
      Aim for most teams to get seven out of ten. Open with two easy ones, include a single stinker, and favour questions that people can reason their way to. Check each answer in two sources, because somebody will challenge you.
      What makes a decent tie-breaker?
      A number that nobody knows but anybody can estimate, such as the length of a famous bridge. Closest wins, and it's settled in thirty seconds.
      How do I stop people looking things up under the table?
      Keep the pace brisk and use things that are awkward to search for, like cropped pictures or odd ones out. A cheerful warning at the start does the rest.
  wifi:
    things: back bedroom, kitchen, loft, conservatory
    turns: |
      The wifi drops out whenever I'm in the {thing}, usually in the middle of [a call|something important]. It's fine everywhere else. Any ideas?
      Move the router first: high up, in the open and as central as the cable allows. Thick walls, mirrors and water tanks all soak up the signal. If that isn't enough, a mesh unit halfway between is the dependable fix.
      What's the difference between the two bands it offers?
      The 5 GHz one is faster but fades quickly through walls. The 2.4 GHz one is slower and reaches further, so try that in the awkward spot.
      Does turning it off and on actually do anything?
      It does. It clears the router's memory and often makes it pick a less crowded channel. If you need to do it daily, ask for a replacement.
  clutter:
    things: hall cupboard, garage, junk drawer, space under the stairs
    turns: |
      I opened the {thing} today and things [fell on me|actually slid out]. I want to sort it, but I always stall halfway and make it worse.
      Do one shelf or one box at a time, so that you can stop at any point. Have three bags ready for rubbish, giving away and belongs elsewhere. Take the first two out of the house the same day, before you reconsider.
      What about presents I've never used? I feel guilty getting rid of them.
      The present did its job when it was given. Passing it to someone who'll use it is kinder than storing it, and a photo keeps the memory.
      And the enormous tangle of mystery cables?
      Match what you can to devices you still own, and keep one spare of each common type. The rest can go to electrical recycling.
  hosting:
    things: six, eight, ten, a dozen
    turns: |
      I've somehow ended up cooking for {thing} on [Saturday|Sunday], with one oven and not enough pans. What can I make that won't finish me off?
      Choose one big dish that improves overnight, such as a bean chilli or a tagine. Make it the day before, and on the day just do rice and a crunchy salad. Buy the pudding, and let people serve themselves.
      {who} has offered to bring something. What should I ask for?
      Something specific that needs no oven, like bread, cheese or ice. People prefer a clear job, and you avoid ending up with three trifles.
      How much rice is that? I always cook enough for a regiment.
      About seventy-five grams of dry rice a head, or sixty with side dishes. Weigh it, because it always looks too little in the pan.
  mending:
    things: wool jumper, winter coat, cardigan, pair of gloves
    turns: |
      I've found [two|three] little holes in my {thing}, and I suspect moths. Can it be saved, and is everything else in danger?
      It can. Seal it in a bag and freeze it for a week to kill any eggs, then darn the holes with matching yarn. Empty the drawer, vacuum the corners and check your other woollens, especially those you rarely wear.
      I've never darned anything. Is it difficult?
      It's just tiny weaving. Stitch parallel lines across the hole, starting in sound fabric, then weave over and under them the other way. Keep it slack.
      Do lavender bags really work?
      They deter a little while fresh, but kill nothing. Storing things clean in sealed bags matters far more, and a sticky trap gives early warning.
  long_drive:
    things: five-hour drive, overnight ferry, long coach trip, day on trains
    turns: |
      I've got a {thing} coming up with someone who gets [horribly|terribly] travel sick. What actually helps?
      Seat them facing forward, with a view of the horizon and some fresh air, and keep them off screens. A light, plain meal beforehand is better than an empty stomach. Any remedy has to be taken before setting off.
      Is ginger a real thing or an old wives' tale?
      The evidence is mixed, but some people find it eases nausea and it's harmless in biscuit quantities. Take some along, just don't rely on it alone.
      Any ways to pass the time that don't involve looking down?
      Try twenty questions, or take turns ranking things, like the five best sandwiches. Arguing over a list can use up a surprising number of miles.
  handwriting:
    things: birthday cards, meeting notes, shopping lists, diary entries
    turns: |
      My handwriting has got so bad that I can't read my own {thing}. Can an adult improve, or is it [too late|set for life]?
      You can improve in a few weeks. Slow down, loosen your grip and practise for five minutes a day on lined paper. Concentrate on closing the round letters and keeping an even height, as those two things do most for legibility.
      Would a fancy pen make any difference?
      A smoother one helps because you press less, but it needn't be expensive. Try a gel pen or a basic fountain pen with a fairly thick barrel.
      My hand aches after half a page. Is that normal?
      It suggests you're squeezing, and moving only your fingers. Let the forearm do more, tilt the page, and shake your hand out every few lines.
  weather:
    things: picnic, car boot sale, street party, day at the beach
    turns: |
      The forecast says [forty|thirty] per cent chance of rain for our {thing}. What does that even mean, and should I call it off?
      It's the chance of some measurable rain at that spot during that period. It says nothing about how heavy or how long. Look at the hourly view the evening before, and keep your plans with a sheltered fallback.
      Why do two apps give me completely different forecasts?
      They use different models and update at different times. When they agree you can be fairly confident, and when they don't, the weather is truly uncertain.
      Is there any truth in red sky at night?
      Some, where weather arrives from the west. A red sunset means clear air in that direction, which is often what you get next.
  selling:
    things: exercise bike, dining table, old camera, pushchair
    turns: |
      I want to sell my {thing} online, but my last advert got [no replies|one reply] in a month. How do I write one that works?
      Photos matter most, so clean it and shoot it in daylight against a plain background. Put the make and size in the title, mention any flaws honestly, and price it by what similar ones actually sold for.
      Someone's offering to send a courier and pay extra. Is that dodgy?
      Yes, that's a well-known scam. Stick to payment on collection, and confirm that the money has arrived yourself instead of trusting a screenshot.
      {who} says I should price high and expect haggling. Do you agree?
      By about ten per cent, yes. Much more and people scroll past. Settle on your lowest figure in advance so you aren't deciding on the doorstep.
