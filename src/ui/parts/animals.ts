import butterfly from 'virtual:icon/butterfly';
import camel from 'virtual:icon/camel-head';
import cat from 'virtual:icon/cat';
import dolphin from 'virtual:icon/dolphin';
import duck from 'virtual:icon/duck';
import fox from 'virtual:icon/fox-head';
import goat from 'virtual:icon/goat';
import hedgehog from 'virtual:icon/hedgehog';
import lion from 'virtual:icon/lion';
import parrot from 'virtual:icon/parrot-head';
import rabbit from 'virtual:icon/rabbit-head';
import rooster from 'virtual:icon/rooster';

/** In the order of `PICTURES`. */
export const ANIMALS = [cat, fox, rabbit, rooster, lion, camel, parrot, dolphin, butterfly, hedgehog, duck, goat];
