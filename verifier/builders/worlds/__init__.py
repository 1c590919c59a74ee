"""Generated worlds: one model of people, facts and time, and a builder for each axis.

Every word list here, and the order of every draw, is part of version 1 of those builders.
"""
