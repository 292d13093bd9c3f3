"""The rules: a module for each section of the manual, with its checks beside its effects.

A rule is a function of a draft, an action and ``tell``. It writes to the draft and passes what
happens to ``tell``, if there is one; or it raises :class:`IllegalAction`, and the draft is thrown
away. What is left to do after it goes on the ``agenda``. The ids in comments, such as T1, are those
of the manual.
"""
