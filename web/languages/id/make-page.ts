import type { Tables } from "../tables.ts";

export const makePage: Tables["makePage"] = {
  heading: "Buat gim",
  pitch:
    "Tulis aturan dan gambarnya dalam satu berkas. Gim buatanmu langsung punya kontrol sentuh, tombol dan gamepad, suara, skor, simpan otomatis, rekaman, tantangan harian, dan fisika untuk ribuan bola.",
  begin:
    "Perintah ini membuat proyek yang langsung bisa dimainkan. Panduannya, dalam bahasa Inggris, ada di paket: docs/cartridges.md.",
  examples:
    "Tiap gim di bawah hanya menjalankan berkas di sampingnya. Ketuk salah satu untuk bermain.",
  source: "Kode sumber {game}",
  lines: "{count} baris",
  fullSize: "Main ukuran penuh",
  volley: "Sel menjadi bata, dan sinar menunjukkan titik yang akan dikenai bola pertama.",
  pinball: "Benda yang menendang, benda yang pecah, dan flipper yang memukul dengan ayunannya.",
  territory:
    "Dengan lapisan, bola tiap tim melintasi wilayahnya sendiri dan mengecat wilayah lawan.",
  artillery: "Tanah yang berkawah, angin, dan peluru yang meledak di tempat jatuhnya.",
  storm: "Ratusan peluru melengkung, yang semuanya jadi emas dengan satu panggilan.",
};
