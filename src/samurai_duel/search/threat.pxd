cimport cython
from samurai_duel.search.policies cimport Greedy
from samurai_duel.engine cimport codes, turns
from samurai_duel.engine.preview cimport Preview
from samurai_duel.engine.state cimport State

@cython.locals(state=State, action=int, before=int)
cpdef int threat(Preview seen, Greedy greedy, int seat)
