(define (problem have-it-and-eat-it)
  (:domain cake)
  (:init (have-cake))
  (:goal (and (have-cake) (eaten-cake))))
