import { looksOf } from "./looks";
import { Monster } from "./Monster";
import { Bottle, Pot } from "./Pot";

const ORCHID = looksOf({ name: "Orchidosaur", kingdom: "", rules: ["poison-gas-powder", "camouflage"] });
const MASS = looksOf({
  name: "The Mass",
  kingdom: "",
  rules: ["amorphous-blob-body", "morph-limbs", "slimy"],
});
const TOWERS = [46, 30, 62, 24, 38, 20, 52, 70, 34, 58, 22, 28, 44, 26, 64, 40];

export function PosterScene() {
  return (
    <svg viewBox="0 0 400 180" aria-hidden="true">
      <rect width="400" height="180" fill="#c8361f" />
      {TOWERS.map((_, ray) => (
        <path
          key={ray}
          d="M0 0 300-28v56z"
          transform={`translate(200 130) rotate(${ray * 22.5})`}
          fill="#e2572b"
        />
      ))}
      <circle cx="200" cy="120" r="66" fill="#ffc93c" />
      <g transform="translate(92 96) scale(1.55)">
        <Monster looks={ORCHID} />
      </g>
      <g transform="translate(312 100) scale(-1.5 1.5)">
        <Monster looks={MASS} />
      </g>
      {TOWERS.map((height, index) => (
        <g key={index} transform={`translate(${index * 25} ${180 - height * 0.8})`}>
          <rect width="25.5" height={height} fill="#201a17" />
          <path d="M7 6v60M17 10v60" stroke="#ffc93c" stroke-width="3" stroke-dasharray="3 7 3 13" />
        </g>
      ))}
    </svg>
  );
}

export function DeskScene() {
  const pieces = [
    ["translate(80 92) scale(1.5)", <Pot key="a" seat={0} />],
    ["translate(172 122) rotate(-8)", <Bottle key="b" seat={1} />],
    ["translate(228 112) rotate(7)", <Bottle key="c" seat={0} surprise />],
    ["translate(322 96) scale(-1.4 1.4)", <Pot key="d" seat={1} />],
  ] as const;
  return (
    <svg viewBox="0 0 400 180" aria-hidden="true">
      <rect width="400" height="180" fill="#b98449" />
      <path
        d="M0 34q120-14 400 4M0 78q200 16 400-6M0 16q260 8 400-4"
        fill="none"
        stroke="#a06c36"
        stroke-width="2"
      />
      <path d="M26 104h348l26 76H0z" fill="#2f6b57" />
      <path d="M14 138h372M110 104l-12 76M200 104v76M290 104l12 76" stroke="#5c9a84" />
      <path d="m150 46 84-26" stroke="#7a1f1a" stroke-width="6" stroke-linecap="round" />
      <path d="M152 42q-14 0-24 12 16 2 26-5z" fill="#ffc93c" stroke="#201a17" />
      {pieces.map(([transform, piece]) => (
        <g key={transform} transform={transform}>
          {piece}
        </g>
      ))}
    </svg>
  );
}
