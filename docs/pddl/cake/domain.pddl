; The textbook's smallest planning problem: to have a cake and eat it too.
(define (domain cake)
  (:requirements :strips :negative-preconditions)
  (:predicates (have-cake) (eaten-cake))

  (:action eat
    :precondition (have-cake)
    :effect (and (not (have-cake)) (eaten-cake)))

  (:action bake
    :precondition (not (have-cake))
    :effect (have-cake)))
