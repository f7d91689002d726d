// `tarot` is another name for the oracle card.
#import "oracle.typ": face, text-size
