import type { Point } from "../api/types";

export const [WIDTH, HEIGHT] = [640, 540];
const INK = "#1d1720";
const NUMERALS = ["I", "II", "III"];
const ACT_LABELS: Point[] = [
  [14, 362],
  [170, 204],
  [170, 26],
];
const TREES: Point[] = [
  [28, 330],
  [48, 338],
  [150, 322],
  [172, 332],
  [20, 232],
  [146, 244],
  [165, 256],
  [610, 226],
  [478, 318],
  [322, 398],
  [448, 408],
  [612, 462],
];

const at = ([x, y]: Point) => `translate(${x} ${y})`;

function Town({ place, heights, fill }: { place: Point; heights: number[]; fill: string }) {
  return (
    <g transform={at(place)}>
      {heights.map((height, index) => (
        <g key={index} transform={`translate(${index * 13} ${-height})`}>
          <rect width="13" height={height} fill={fill} />
          <path d={`M6.5 4v${height - 7}`} stroke="#ffe9a0" stroke-width="4" stroke-dasharray="3 4" />
        </g>
      ))}
    </g>
  );
}

/** The country that the campaign crosses, with a landmark for each mission. */
export function World({ acts }: { acts: string[] }) {
  return (
    <g stroke={INK} stroke-width="1.6" stroke-linejoin="round">
      <g stroke="none">
        <rect width={WIDTH} height={HEIGHT} fill="#a9c66f" />
        <path d="M0 0h640v352q-90 22-200-2t-220 4T0 346z" fill="#86ab62" />
        <path d="M318 214q80-26 168 4 12 60-30 108-70 18-124-6-26-50-14-106z" fill="#8d8a72" />
        <path d="M0 0h640v178q-120 18-230 0T180 180 0 172z" fill="#4a3a6b" />
        <path d="M0 0h178q-26 90 2 180-90 4-180-8z" fill="#8fc6ee" />
        <path d="M178 0h132q24 90-4 172-70-2-126 8-28-90-2-180z" fill="#e8f0f7" />
        <path d="M472 0h168v178q-80 12-166 6 20-92-2-184z" fill="#b8452c" />
        <path d="M0 452q120-50 250-34t200 50q70 36 190 30v42H0z" fill="#f0dca0" />
        <path d="M0 492q110 12 200-6t230 20q90 22 210 12v22H0z" fill="#4b9bd5" />
        <path d="M640 330q-80 22-140 6t-24 60q14 60-6 120" fill="none" stroke="#4b9bd5" stroke-width="13" />
      </g>
      <path d="M40 522q8-7 16 0t16 0M180 516q8-7 16 0t16 0M330 520q8-7 16 0t16 0" fill="none" stroke="#fff" />
      <path d="M250 520h36l-7 9h-23zM266 520v-20l14 16h-14" fill="#fffaf0" />
      {TREES.map((place) => (
        <path key={`${place}`} d="M0-22 9-8H5l7 10h-24l7-10h-4z" transform={at(place)} fill="#3f7d45" />
      ))}
      <Town place={[104, 428]} heights={[16, 26, 14]} fill="#c9705a" />
      <path d="M268 412a20 14 0 0 1 40 0zM288 412v18M288 398l-7 14M288 398l7 14" fill="#fffaf0" />
      <path
        d="M402 422l12-56 12 56M406 404h16l-13-18h10M404 368a14 14 0 0 1 0-14M424 368a14 14 0 0 0 0-14"
        fill="none"
        stroke-width="2.2"
      />
      <path d="M556 404v-14h44v14zM563 390a15 17 0 0 1 30 0zM578 373v-8" fill="#e9dfc8" />
      <path d="M484 262h26v-9h-8v-5h-10v5h-8zM502 250h16" fill="#6f7f45" />
      <g transform="translate(440 228)">
        <path d="M2 8-6 24h7l-5 15 16-20h-8l6-11z" fill="#ffe65c" />
        <path d="M-22 8a10 10 0 0 1 2-20 15 15 0 0 1 28-4 12 12 0 0 1 14 24z" fill="#565a78" />
      </g>
      <g transform="translate(292 252)">
        <path d="M-22-4v-22M22-4v-22M-27-30h10v5h-10zM17-30h10v5H17z" fill="#ffe65c" />
        <ellipse rx="27" ry="13" fill="#d8d4cc" />
        <ellipse rx="17" ry="7" fill="#5fae52" />
      </g>
      <path
        d="M104 238a22 26 0 0 1 44 0zM126 212v26M113 238q0-20 13-26 13 6 13 26M107 226h38"
        fill="#c8f0e4"
      />
      <g fill="#fff">
        <path d="M14 64a9 9 0 0 1 4-17 14 14 0 0 1 26-3 10 10 0 0 1 10 20z" />
        <path d="M112 60a8 8 0 0 1 4-15 12 12 0 0 1 22-2 9 9 0 0 1 9 17z" />
      </g>
      <path d="M250 72l16-32 10 16 7-10 15 26zM180 150l12-24 14 24z" fill="#bcd6ea" />
      <path d="M436 34l9 16-4 9 10 14-3 20-11-18 3-10-10-13z" fill="#ff9cf0" stroke="#fff" />
      <path d="M330 76l18-28 18 28zM348 48l5 28" fill="#241b38" stroke="#a48fd6" />
      <Town place={[486, 72]} heights={[22, 36, 28]} fill="#3a2530" />
      <path d="M584 76q8-16 5-34h22q-3 18 5 34z" fill="#d8d4cc" />
      <path d="M590 38q-10-10 0-16 4-14 16-6 14-2 10 12 2 10-8 10z" fill="#b6f25c" />
      {acts.map((title, index) => (
        <text key={title} class="act" transform={at(ACT_LABELS[index] ?? [0, 0])}>
          Act {NUMERALS[index]}: {title}
        </text>
      ))}
    </g>
  );
}
