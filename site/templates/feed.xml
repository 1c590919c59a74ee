<?xml version="1.0" encoding="utf-8"?>
{% set base = site.url or "" %}
<feed xmlns="http://www.w3.org/2005/Atom">
<id>{{ feed.id }}</id>
<title type="text">{{ site.title }}</title>
<updated>{{ feed.updated }}</updated>
<link rel="self" href="{{ base }}{{ at.FEED }}"/>
<link rel="alternate" href="{{ base }}{{ at.HOME }}"/>
{% for id, date, event in feed.events %}
<entry>
<id>{{ id }}</id>
<title type="text">{{ event.title }}</title>
<updated>{{ date }}</updated>
<author><name>{{ event.file|owner }}</name></author>
<link rel="alternate" href="{{ base }}{{ event.address }}"/>
<summary type="text">{{ event.summary }}</summary>
</entry>
{% endfor %}
</feed>
