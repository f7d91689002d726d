// What a template gets from `#import "/lib/deckle.typ": *`.
#import "setup.typ": setup, themed, styled, publication
#import "icons.typ": icon
#import "marks.typ": tick, outline, ruled, ruler, fine, decor, bounded, picture, named, fillable
#import "type.typ": label-text, hint-text, title-text, heading-of
#import "panel.typ": panel
#import "flow.typ": draw, draw-all
#import "sheet.typ": sheet-pages, sheet-side
