cimport cython
from samurai_duel.bots.policies cimport Greedy
from samurai_duel.engine cimport codes, turns
from samurai_duel.engine.state cimport State

@cython.locals(state=State, action=int)
cpdef int threat(State seen, Greedy greedy, int seat)
