"""Plays one student's program many times. It records and relays; ../../protocol.ts has the messages."""
